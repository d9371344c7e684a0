app-friends = Друзья
app-friends-again = Ещё раз: { $names }
app-friends-play-again = Сыграть ещё раз
app-friends-rivals = Соперники: { $names }
app-friends-pick = Выбрать друзей
app-friends-by-link = Пригласить по ссылке
app-friends-hint = Выберите, кого позвать в игру «{ $game }». Бот отправит каждому одно сообщение.
app-friends-loading = Ищем ваших друзей…
app-friends-none = Доиграйте с кем-нибудь игру, и этот человек появится здесь. Соперники из поиска игроков и турниров сюда не попадают.
app-friends-call =
    { $count ->
        [1] Вызвать на игру
       *[other] Позвать { $count } друзей
    }
app-friends-score =
    Счёт { $ahead }:{ $behind } за { $count ->
        [one] { $count } игру
        [few] { $count } игры
       *[many] { $count } игр
    }
app-friends-games = Ваши общие игры: { $name }
app-friends-ahead = вы впереди
app-friends-level = ничья
app-friends-behind = вы позади
app-friends-remove = Убрать из друзей
app-friends-remove-text = { $name } навсегда исчезнет из этого списка и больше не сможет вас звать. Мы об этом не сообщим.
app-friends-remove-yes = Убрать
app-friends-keep = Оставить
app-friends-invited = Вы позвали
app-friends-has-come = за столом
app-friends-awaited = ещё нет
app-friends-send-link = Бот может написать не всем. Если кто-то не приходит, отправьте этому человеку ссылку.
