chat-host = { $name } (веде стіл)
chat-empty-table = За столом ще нікого.
chat-pace = { $pace } на хід
chat-players-needed =
    { $count ->
        [one] Потрібен ще { $count } гравець.
        [few] Потрібно ще { $count } гравці.
       *[other] Потрібно ще { $count } гравців.
    }
chat-public-waiting =
    { $count ->
        [one] Чекає { $count } гравець.
        [few] Чекають { $count } гравці.
       *[other] Чекають { $count } гравців.
    } Вільні місця займе комп’ютер.
chat-join = Сісти
chat-add-computer = + Комп’ютер
chat-start = ▶️ Почати
chat-start-with-computers = ▶️ Почати з комп’ютером
chat-options = ⚙️ Опції
chat-options-done = ↩️ Готово
chat-invite = 📨 Запросити
chat-copy = 🔗 Копіювати
chat-qr = QR-код
chat-qr-caption = Наведіть камеру на код, щоб сісти за стіл.
chat-latecomers = Вхід після початку
chat-latecomers-on = ✓ Хто запізниться, може сісти замість комп’ютера або зайняти місце в наступній грі.
chat-latecomers-off = ✓ Хто прийде після початку, зможе лише дивитися.
chat-invited-by = { $name } запрошує вас зіграти.
chat-learning = { $name } · 🎓 вивчає гру
chat-no-latecomers = Після початку гри сісти не можна.
chat-leader = Починає раунд 1: { $name } ›
chat-learn = 🎓 Урок
chat-lesson-next = ▶️ Далі
chat-lesson-back = До столу
chat-lesson-table-gone = Цей стіл уже закрито. Випробуйте вивчене проти комп’ютерів!
chat-last-game = Минула гра: { $places }
chat-club = Клубні правила
chat-custom = Свої правила
chat-seats = 👥 Гравці
chat-readmit = ↩️ Пустити знову: { $name }
