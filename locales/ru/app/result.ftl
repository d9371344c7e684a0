app-ahead = Впереди
app-result-rounds = Раунд за раундом
app-result-watch = Смотреть
app-skip-to-result = Сразу к итогу
app-result-offer = Последний раунд перечеркнул всю игру. По Клубным правилам важен каждый.
app-result-offer-rematch = Клубный реванш
