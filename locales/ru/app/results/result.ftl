app-result-rounds = Раунд за раундом

app-replay = Повтор
app-replay-best = Лучший момент
