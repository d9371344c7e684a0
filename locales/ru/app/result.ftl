app-ahead = Впереди
app-result-rounds = Раунд за раундом
app-result-watch = Смотреть
