app-offer-group = Додати бота в групу й грати там
app-offer-home-screen = Додати гру на головний екран
