chat-host = { $name } (ведёт стол)
chat-empty-table = За столом пока никого.
chat-pace = { $pace } на ход
chat-players-needed =
    { $count ->
        [one] Нужен ещё { $count } игрок.
        [few] Нужно ещё { $count } игрока.
       *[other] Нужно ещё { $count } игроков.
    }
chat-public-waiting =
    { $count ->
        [one] Ждёт { $count } игрок.
        [few] Ждут { $count } игрока.
       *[other] Ждут { $count } игроков.
    } Свободные места займёт компьютер.
chat-join = Сесть
chat-add-computer = + Компьютер
chat-start = ▶️ Начать
chat-start-with-computers = ▶️ Начать с компьютером
chat-options = ⚙️ Настройки
chat-options-done = ↩️ Готово
chat-invite = 📨 Позвать
chat-copy = 🔗 Копировать
chat-qr = QR-код
chat-qr-caption = Наведите камеру на код, чтобы сесть за стол.
chat-latecomers = Пускать опоздавших
chat-latecomers-on = ✓ Опоздавший может сесть вместо компьютера или занять место в следующей игре.
chat-latecomers-off = ✓ Кто придёт после начала, сможет только смотреть.
chat-invited-by = { $name } приглашает вас сыграть.
chat-learning = { $name } · 🎓 изучает игру
chat-no-latecomers = После начала игры сесть нельзя.
chat-leader = Первый игрок: { $name } ›
chat-learn = 🎓 Урок
chat-lesson-next = ▶️ Дальше
chat-lesson-back = К столу
chat-lesson-table-gone = Этот стол уже закрыт. Проверьте себя в игре против компьютера!
chat-last-game = Прошлая игра: { $places }
chat-club = Клубные правила
chat-custom = Свои правила
chat-seats = 👥 Игроки
chat-readmit = ↩️ Пустить обратно: { $name }
