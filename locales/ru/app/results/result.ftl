app-result-rounds = Раунд за раундом
app-result-watch = Смотреть

app-replay = Повтор
app-replay-best = Лучший момент
