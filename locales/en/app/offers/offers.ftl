app-offer-group = Add the bot to a group, and play there
app-offer-home-screen = Put the game on your home screen
