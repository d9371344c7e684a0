app-welcome-by = { $name } зовёт вас в карточную игру
app-welcome = Карточная игра для друзей
app-welcome-learn = Научиться, пока ждёте
app-welcome-learn-first = Сначала научиться
app-welcome-kept = Место останется за вами, а на старте мы вас вернём.
app-learning = Учится…

app-take-over = Сесть вместо компьютера
app-take-over-text = Вам достанутся его карты и счёт. На ваш рейтинг эта игра не повлияет.
app-wait-for-next = Занять место в следующей игре
app-wait-withdraw = Освободить место
app-you-wait = Место в следующей игре ваше: мы сами вас туда посадим.
app-waiting = В очереди на следующую игру: { $names }
app-latecomers = Вход после старта
app-latecomers-text = Зритель может сесть вместо компьютера или занять место в следующей игре.

app-hold-tournament = Вас много? Устройте турнир
