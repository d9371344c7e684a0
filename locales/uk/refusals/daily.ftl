refusal-not_alone-one_try = У роздачі дня підказок немає.
refusal-wrong_status-one_try = У роздачі дня лише одна спроба, тож зупинити її не можна. Можна вийти й повернутися пізніше.
refusal-wrong_status-daily_played = Сьогоднішню спробу вже використано. Нова роздача — опівночі за UTC.
refusal-players_only-daily = Це роздача дня. Спершу дограйте свою — і побачите, як грають інші.
