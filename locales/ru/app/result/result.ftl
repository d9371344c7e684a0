app-result-rounds = Раунд за раундом
app-result-watch = Смотреть
app-result-offer = Последний раунд перечеркнул всю игру. По Клубным правилам важен каждый.
app-result-offer-rematch = Клубный реванш

app-replay = Повтор
app-replay-best = Лучший момент
