app-result-rounds = Раунд за раундом
app-result-watch = Дивитися
app-result-offer = Останній раунд перекреслив усю гру. За Клубними правилами важить кожен.
app-result-offer-rematch = Клубний реванш

app-replay = Повтор
app-replay-best = Головний момент
