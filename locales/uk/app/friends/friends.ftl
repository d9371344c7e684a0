app-friends = Друзі
app-friends-again = Ще раз: { $names }
app-friends-play-again = Зіграти ще раз
app-friends-rivals = Суперники: { $names }
app-friends-pick = Вибрати друзів
app-friends-by-link = Запросити за посиланням
app-friends-hint = Виберіть, кого покликати до гри «{ $game }». Бот надішле кожному одне повідомлення.
app-friends-loading = Шукаємо ваших друзів…
app-friends-none = Дограйте з кимось гру, і ця людина з’явиться тут. Суперники з пошуку гравців і турнірів сюди не потрапляють.
app-friends-call =
    { $count ->
        [1] Викликати на гру
       *[other] Покликати { $count } друзів
    }
app-friends-score =
    Рахунок { $ahead }:{ $behind } за { $count ->
        [one] { $count } гру
        [few] { $count } гри
       *[many] { $count } ігор
    }
app-friends-games = Ваші спільні ігри: { $name }
app-friends-ahead = ви попереду
app-friends-level = нічия
app-friends-behind = ви позаду
app-friends-remove = Прибрати з друзів
app-friends-remove-text = { $name } назавжди зникне з цього списку й більше не зможе вас кликати. Ми про це не повідомимо.
app-friends-remove-yes = Прибрати
app-friends-keep = Залишити
app-friends-invited = Ви покликали
app-friends-has-come = за столом
app-friends-awaited = ще немає
app-friends-send-link = Бот може написати не всім. Якщо хтось не приходить, надішліть цій людині посилання.
