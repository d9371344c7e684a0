app-close = Закрити
app-cancel = Скасувати
app-back = Назад
app-home = На головну
app-retry = Спробувати ще раз
app-language = Мова

app-outside-title = Ця гра живе в Telegram
app-outside-text = Відкрийте нашого бота, щоб грати з друзями або проти комп’ютера.
app-expired-title = Відкрийте застосунок знову
app-expired-text = Він відкритий понад добу, тож потрібно ввійти ще раз. Ваші ігри збережено, а грати далі можна й у чаті.
app-invalid-title = Не вдалося увійти
app-invalid-text = Закрийте застосунок і відкрийте його знову через бота.
app-too-old = Щоб грати тут, оновіть iOS до 15.4 чи новішої або оновіть Android System WebView і Chrome. Грати можна й у чаті з ботом.
app-offline-title = Немає зв’язку
app-offline-text = Сервер не відповідає. Перевірте з’єднання.
app-open-bot = Відкрити бота
app-open-board = Відкрити цей стіл у чаті
app-close-app = Закрити застосунок
app-connecting = Відкриваємо стіл…
app-reconnecting = Відновлюємо зв’язок…
app-move-held = Відновлюємо зв’язок… Хід ще не зроблено
app-missing-title = Такого столу немає
app-missing-text = Можливо, посилання неповне або гра давно скінчилася.
app-forbidden-title = Цей стіл лише для його гравців
app-closed-title = Цей стіл закрито
app-closed-text = Гру зупинено, або за столом надто довго нікого не було.
app-removed-title = Вас вилучено з цієї гри
app-removed-text = Можна відкрити власний стіл.
app-late-lobby = Усі місця зайняті
app-late-playing = Гра вже почалася
app-late-over = Ця гра вже скінчилася
app-late-text = Можна подивитися або відкрити власний стіл.
app-watch = Дивитися
app-see-result = Переглянути результат
app-new-table = Новий стіл

app-play-now = Грати зараз
app-play-on = Продовжити гру
app-against-computers = проти комп’ютера
app-find-players = Знайти гравців
app-people-waiting =
    { $count ->
        [one] { $count } чекає
       *[other] { $count } чекають
    }
app-play-computers = Грати проти комп’ютера
app-rivals = Інші суперники
app-how-to-play = Як грати
app-ladder-step = Сходинка { $step } з { $steps } · { $name }
app-ladder-at-top = 👑 Вершина ваша · { $name }
app-daily = Роздача дня
app-daily-new = Однакові карти для всіх
app-daily-keep-streak = Серія: { $streak }. Так тримати!
app-daily-playing = Ваша гра чекає
app-daily-over = На сьогодні все
app-daily-place = Місце сьогодні: { $place } з { $of }
app-review = Розбір
app-back-to-review = Назад до розбору
app-uncounted = Поза заліком
app-play-with-friends = Грати з друзями
app-options = Опції
app-public-rules = «Знайти гравців» шукає лише за набором правил, без інших опцій. Ваш набір — «{ $name }».
app-seat-limit = { $option }: гравців має бути не більше ніж { $count }.
app-quick-hunts-false = Вимкнене
app-quick-hunts-true = Увімкнене
app-seats-with-computers = Гравців у грі проти комп’ютера
app-level = Рівень комп’ютера
app-your-tables = Ваші столи
app-table-computers = Проти комп’ютера
app-table-ladder = Драбина, сходинка { $step }
app-table-daily = { app-daily }
app-table-retry = Нова спроба з розбору
app-table-tournament = Ваша гра в турнірі
app-your-turn = Ваш хід
app-gathering = Збір гравців
app-round = Раунд { $round }

app-players = Гравці: { $count } з { $max }
app-host = Веде стіл
app-you = ви
app-computer = комп’ютер
app-add-computer = Додати комп’ютер
app-readmit = Пустити знову: { $name }
app-remove = Вилучити: { $name }
app-pace = Час на хід
app-leader = Перший гравець (найстарший)
app-join = Сісти за стіл
app-stand-up = Встати
app-start = Почати
app-host-starts = Гру почне той, хто веде стіл
app-seats-kept = Місць збережено для гравців минулої гри: { $count }
app-let-bot-write = Дозволити боту кликати мене до столу
app-searching = Шукаємо гравців. Вільні місця займе комп’ютер.
app-search-ended-title = Пошук зупинено
app-search-ended-text = Ми шукаємо гравців, лише доки цей екран відкритий, щоб гра не почалася без вас.
app-too-few = Замало гравців
app-too-few-text = У цій грі гравців має бути щонайменше { $count }. Запросіть друзів або зіграйте з комп’ютером.
app-fill-and-start =
    { $count ->
        [one] Додати комп’ютер і почати
        [few] Додати { $count } комп’ютери й почати
       *[other] Додати { $count } комп’ютерів і почати
    }
app-invite = Запросити друзів
app-invite-text = Зіграймо разом у гру «{ $game }»!
app-copy = Копіювати посилання
app-copied = Посилання скопійовано.
app-qr = QR-код
app-qr-title = Скануйте й сідайте за стіл

app-round-of = Раунд { $round } з { $rounds }
app-watching = глядач
app-time-left = Залишок часу
app-awaited =
    { $count ->
        [one] Ходить { $names }
       *[other] Ходять { $names }
    }
app-awaited-many =
    { $count ->
        [one] Ще обирає { $count } гравець
        [few] Ще обирають { $count } гравці
       *[other] Ще обирають { $count } гравців
    }
app-choosing = Обирає…
app-your-cards = Ваші карти
app-confirm = Підтвердити
app-chosen = Вибір зроблено
app-switch-on = Увімкнути
app-order-on = авто
app-order-in-menu = Вимкнути можна будь-коли в меню.
app-away = За вас грає комп’ютер
app-come-back = Повернутися до гри
app-paused = Гра на паузі
app-deserted = Пауза, доки хтось не повернеться
app-log = Перебіг гри
app-event-timed-out = { $name }: час вийшов
app-event-took-over = { $name }: далі грає комп’ютер
app-event-sat-in = { $name } сідає замість комп’ютера
app-event-came-back = { $name } знову в грі

app-menu = Меню
app-pause = Пауза
app-resume = Продовжити гру
app-leave = Вийти з гри
app-leave-yes = Вийти
app-stop = Зупинити гру
app-stop-text = Гра скінчиться без результату, якщо за це проголосує більшість людей за столом.
app-stop-yes = Я за зупинку
app-stop-withdraw = Скасувати голос
app-stop-asked = за зупинку: { $count } з { $needed }
app-stop-votes = За зупинку: { $names }. Потрібно голосів: { $needed }.
app-hash = Відбиток роздачі
app-hash-text = Він фіксує порядок колоди до першого ходу, а після гри цей пристрій звірить із ним роздачу.
app-copy-text = Копіювати: { $what }
app-text-copied = Скопійовано.
app-salt = Сіль
app-deal = Роздача

app-game-over = Гру завершено
app-you-win = Ви перемогли!
app-winners =
    { $count ->
        [one] Перемагає { $names }
       *[other] Спільна перемога: { $names }
    }
app-nobody-wins = Переможця немає
app-winner = Перемога
app-rematch = Реванш
app-join-rematch = На реванш
app-series =
    { $count ->
        [one] Рахунок серії після { $count } гри
       *[other] Рахунок серії після { $count } ігор
    }
app-series-computers = Комп’ютер
app-series-others = Інші

app-rules = Правила
app-log-empty = Поки нічого не сталося.
app-sound = Звук
app-fast = Швидка гра
app-on = Увімкнено
app-off = Вимкнено
app-close-table = Закрити стіл
app-close-table-text = Стіл закриється для всіх, а запрошення перестане діяти.
app-close-table-yes = Так, закрити
app-share = Поділитися
app-share-failed = Повідомлення не надіслано. Спробуйте ще раз або скопіюйте посилання.
app-not-saved = Файл не збережено. Надішліть боту /privacy: він може надіслати всі ваші дані разом з іграми.

app-reactions = Реакції
app-reaction-bravo = Браво!
app-reaction-laugh = Ха-ха!
app-reaction-wow = Оце так!
app-reaction-oops = Ой!
app-reaction-think = Гм…
app-reaction-thanks = Дякую!

app-our-ruling = наше власне правило
app-learn = Навчитися за 2 хвилини
app-learn-offer = Граєте вперше?
app-tutorial = Навчання
app-skip = Пропустити
app-next = Далі
app-tutorial-not-yet = Спершу прочитайте пояснення, а тоді натисніть «Далі».
app-tutorial-other-move = Прибережіть це для справжньої гри. { $task }
app-tutorial-real-only = Це працює лише у справжній грі.
app-tutorial-done = Тепер можна грати!
app-tutorial-done-text = Правила завжди під рукою: кнопка з книжкою над столом.
app-back-to-table = Повернутися до столу
app-hint = Підказка

app-ahead = Попереду
app-skip-to-result = Одразу до результату
app-profile = Профіль
app-profile-left = Вихід із гри

app-moved-by-split = Гравців поділено порівну. Ваше місце — за цим столом.
app-called-back = Гра почалася, тож час до столу. Навчання можна пройти згодом.
app-waits-for-next = { $name } чекає на наступну гру

app-tournament = Турнір
app-tournament-round = Турнір: тур { $round } з { $rounds }
app-standings = Таблиця
app-not-sent = Зв’язку не було, тому надіслати не вдалося.
app-last-chance = Пропустите ще хід — і за вас гратиме комп’ютер.
app-key = Клавіша { $key }: { $what }
app-lead = Попереду { $names }: { $score }
app-your-score = У вас { $score }
app-rules-changed = Правила за столом змінилися, тож навчання починається спочатку.
