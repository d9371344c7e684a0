chat-strangers = 🚩 Жалоба или блокировка
chat-strangers-who = На кого пожаловаться или кого заблокировать?
chat-strangers-about = Жалоба отправляет это имя владельцу бота и блокирует человека. После блокировки ни поиск игроков, ни реванш не посадят вас за один стол. Этому человеку мы ничего не сообщим.
chat-strangers-report = 🚩 Пожаловаться на имя
chat-strangers-reported = ✓ Ваша жалоба на это имя принята.
chat-strangers-block = 🚫 Заблокировать
chat-strangers-blocked = ✓ Вы заблокировали этого человека. Разблокировать можно и позже: /play → { chat-with-people }.
chat-strangers-unblock = Разблокировать
chat-strangers-unblocked = Блокировка снята.
chat-blocks = 🚫 Заблокированные игроки
chat-blocks-hint = Нажмите на имя, чтобы разблокировать.
chat-blocks-none = У вас нет заблокированных игроков.

chat-command-reports = Жалобы и запреты
chat-report-title =
    { $count ->
        [0] На этого человека никто не жаловался
        [one] 🚩 { $count } жалоба из-за имени игрока
        [few] 🚩 { $count } жалобы из-за имени игрока
       *[many] 🚩 { $count } жалоб из-за имени игрока
    }
chat-report-name = Имя: { $name }
chat-report-name-deleted = Данные этого человека удалены, а с ними и имя.
chat-report-bar = 🚫 Запретить играть в боте
chat-report-barred = 🚫 Этому человеку запрещено играть в боте.
chat-report-lift = ↩️ Снять запрет
chat-report-lifted = Запрет снят.
chat-report-dismiss = Отклонить
chat-report-dismissed = Отклонено. Новая жалоба вернёт этого человека в список.
chat-report-reopen = ↩️ Вернуть в список
chat-reports-all = Все жалобы и запреты
chat-reports-open = Нерассмотренные жалобы
chat-reports-barred = Кому запрещено играть
chat-reports-count =
    { $count ->
        [one] { $count } жалоба
        [few] { $count } жалобы
       *[many] { $count } жалоб
    }
chat-reports-lift = Снять запрет: { $name }
chat-reports-none = Нерассмотренных жалоб нет, и играть в боте никому не запрещено.
chat-reports-by-id = Чтобы запретить кому-то играть, пришлите Telegram ID этого человека так: /reports 123456789
chat-reports-bad-id = Это не Telegram ID человека.

privacy-strangers = Ваши блокировки и время ваших жалоб хранятся так же, как настройки. В жалобе владелец бота видит имя и Telegram ID игрока, но не её автора. Жалобы на вас и блокировки в отношении вас мы не показываем и не включаем в ваш файл; после удаления данных из них исчезнет ваше имя, а ID останется.
