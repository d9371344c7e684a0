app-offer-group = Добавить бота в группу и играть там
app-offer-home-screen = Добавить игру на главный экран
