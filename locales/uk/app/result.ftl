app-ahead = Попереду
app-result-rounds = Раунд за раундом
app-result-watch = Дивитися
app-skip-to-result = Одразу до підсумку
app-result-offer = Останній раунд перекреслив усю гру. За Клубними правилами важить кожен.
app-result-offer-rematch = Клубний реванш
