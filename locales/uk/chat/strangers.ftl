chat-strangers = 🚩 Скарга чи блокування
chat-strangers-who = На кого поскаржитися чи кого заблокувати?
chat-strangers-about = Скарга надсилає це ім’я власникові бота й блокує людину. Після блокування ні пошук гравців, ні реванш не посадять вас за один стіл. Цій людині ми нічого не повідомимо.
chat-strangers-report = 🚩 Поскаржитися на ім’я
chat-strangers-reported = ✓ Вашу скаргу на це ім’я прийнято.
chat-strangers-block = 🚫 Заблокувати
chat-strangers-blocked = ✓ Ви заблокували цю людину. Розблокувати можна й пізніше: /play → { chat-with-people }.
chat-strangers-unblock = Розблокувати
chat-strangers-unblocked = Розблоковано.
chat-blocks = 🚫 Заблоковані гравці
chat-blocks-hint = Натисніть на ім’я, щоб розблокувати.
chat-blocks-none = У вас немає заблокованих гравців.

chat-command-reports = Скарги й заборони
chat-report-title =
    { $count ->
        [0] На цю людину ніхто не скаржився
        [one] 🚩 { $count } скарга щодо імені гравця
        [few] 🚩 { $count } скарги щодо імені гравця
       *[many] 🚩 { $count } скарг щодо імені гравця
    }
chat-report-name = Ім’я: { $name }
chat-report-name-deleted = Ця людина видалила свої дані, а з ними й ім’я.
chat-report-bar = 🚫 Заборонити грати в боті
chat-report-barred = 🚫 Цій людині заборонено грати в боті.
chat-report-lift = ↩️ Зняти заборону
chat-report-lifted = Заборону знято.
chat-report-dismiss = Відхилити
chat-report-dismissed = Відхилено. Нова скарга поверне цю людину до списку.
chat-report-reopen = ↩️ Повернути до списку
chat-reports-all = Усі скарги й заборони
chat-reports-open = Нерозглянуті скарги
chat-reports-barred = Кому заборонено грати
chat-reports-count =
    { $count ->
        [one] { $count } скарга
        [few] { $count } скарги
       *[many] { $count } скарг
    }
chat-reports-lift = Зняти заборону: { $name }
chat-reports-none = Нерозглянутих скарг немає, і грати в боті нікому не заборонено.
chat-reports-by-id = Щоб заборонити комусь грати, надішліть Telegram ID цієї людини так: /reports 123456789
chat-reports-bad-id = Це не Telegram ID людини.

privacy-strangers = Ваші блокування й час ваших скарг зберігаються так само, як налаштування. У скарзі власник бота бачить ім’я та Telegram ID гравця, але не її автора. Скарг на вас і блокувань щодо вас ми не показуємо й не додаємо до вашого файлу; після видалення даних із них зникне ваше ім’я, а ID залишиться.
