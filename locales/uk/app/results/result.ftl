app-result-rounds = Раунд за раундом
app-result-watch = Дивитися

app-replay = Повтор
app-replay-best = Головний момент
