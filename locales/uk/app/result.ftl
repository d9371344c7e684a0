app-ahead = Попереду
app-result-rounds = Раунд за раундом
app-result-watch = Дивитися
