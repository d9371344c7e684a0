app-close = Закрыть
app-cancel = Отмена
app-back = Назад
app-home = На главную
app-retry = Попробовать снова
app-language = Язык

app-outside-title = Эта игра живёт в Telegram
app-outside-text = Откройте нашего бота, чтобы играть с друзьями или против компьютера.
app-expired-title = Откройте приложение заново
app-expired-text = Оно открыто больше суток, и срок входа истёк. Ваши игры сохранены, а продолжить можно и в чате.
app-invalid-title = Не удалось войти
app-invalid-text = Закройте приложение и откройте его снова через бота.
app-too-old = Чтобы играть здесь, обновите iOS до 15.4 или новее либо обновите Android System WebView и Chrome. Играть можно и в чате с ботом.
app-offline-title = Нет связи
app-offline-text = Сервер не отвечает. Проверьте соединение.
app-open-bot = Открыть бота
app-open-board = Открыть этот стол в чате
app-close-app = Закрыть приложение
app-connecting = Открываем стол…
app-reconnecting = Подключаемся снова…
app-move-held = Подключаемся снова… Ход ещё не сделан
app-missing-title = Такого стола нет
app-missing-text = Возможно, ссылка неполная или игра давно закончилась.
app-forbidden-title = Этот стол видят только его игроки
app-closed-title = Этот стол закрыт
app-closed-text = Игру остановили, или за столом слишком долго никто не играл.
app-removed-title = Вас исключили из игры
app-removed-text = Можно открыть свой стол.
app-late-lobby = Все места заняты
app-late-playing = Игра уже началась
app-late-over = Эта игра уже закончилась
app-late-text = Можно посмотреть игру или открыть свой стол.
app-watch = Смотреть
app-see-result = Посмотреть результат
app-new-table = Новый стол

app-play-now = Играть сейчас
app-play-on = Продолжить игру
app-against-computers = против компьютера
app-find-players = Найти игроков
app-people-waiting =
    { $count ->
        [one] { $count } ждёт
       *[other] { $count } ждут
    }
app-play-computers = Играть против компьютера
app-rivals = Другие соперники
app-how-to-play = Как играть
app-ladder-step = Ступень { $step } из { $steps } · { $name }
app-ladder-at-top = 👑 Вы на вершине · { $name }
app-daily = Раздача дня
app-daily-new = Одни карты для всех
app-daily-keep-streak = Серия: { $streak }. Так держать!
app-daily-playing = Ваша игра ждёт
app-daily-over = На сегодня всё
app-daily-place = Сегодня { $place }-е место из { $of }
app-review = Разбор
app-back-to-review = Назад к разбору
app-uncounted = Вне зачёта
app-play-with-friends = Играть с друзьями
app-options = Настройки
app-public-rules = Кнопка «Найти игроков» учитывает только набор правил, без других настроек. Ваш набор — «{ $name }».
app-seat-limit = { $option }: игроков не больше { $count }.
app-quick-hunts-false = Выключена
app-quick-hunts-true = Включена
app-seats-with-computers = Игроков в игре против компьютера
app-level = Уровень компьютера
app-your-tables = Ваши столы
app-table-computers = Против компьютера
app-table-ladder = Лестница, ступень { $step }
app-table-daily = { app-daily }
app-table-retry = Попытка из разбора
app-table-tournament = Ваша игра в турнире
app-your-turn = Ваш ход
app-gathering = Сбор игроков
app-round = Раунд { $round }

app-players = Игроки: { $count } из { $max }
app-host = Ведёт стол
app-you = вы
app-computer = компьютер
app-add-computer = Добавить компьютер
app-readmit = Пустить обратно: { $name }
app-remove = Исключить: { $name }
app-pace = Время на ход
app-leader = Первый игрок (самый старший)
app-join = Сесть за стол
app-stand-up = Встать
app-start = Начать
app-host-starts = Игру начнёт тот, кто ведёт стол
app-seats-kept = Мест для участников прошлой игры: { $count }
app-let-bot-write = Разрешить боту звать меня за стол
app-searching = Ищем игроков. Свободные места займёт компьютер.
app-search-ended-title = Поиск остановлен
app-search-ended-text = Мы ищем игроков, только пока этот экран открыт, чтобы игра не началась без вас.
app-too-few = Не хватает игроков
app-too-few-text = Минимум игроков для этой игры — { $count }. Позовите друзей или сыграйте с компьютером.
app-fill-and-start =
    { $count ->
        [one] Добавить компьютер и начать
        [few] Добавить { $count } компьютера и начать
       *[other] Добавить { $count } компьютеров и начать
    }
app-invite = Позвать друзей
app-invite-text = Сыграем в «{ $game }»!
app-copy = Скопировать ссылку
app-copied = Ссылка скопирована.
app-qr = QR-код
app-qr-title = Сканируйте и садитесь за стол

app-round-of = Раунд { $round } из { $rounds }
app-watching = зритель
app-time-left = Осталось времени
app-awaited =
    { $count ->
        [one] Ходит { $names }
       *[other] Ходят { $names }
    }
app-awaited-many =
    { $count ->
        [one] Ещё выбирает { $count } игрок
        [few] Ещё выбирают { $count } игрока
       *[other] Ещё выбирают { $count } игроков
    }
app-choosing = Выбирает…
app-your-cards = Ваши карты
app-confirm = Подтвердить
app-chosen = Выбор сделан
app-switch-on = Включить
app-order-on = авто
app-order-in-menu = Это можно в любой момент выключить в меню.
app-away = За вас играет компьютер
app-come-back = Вернуться в игру
app-paused = Игра на паузе
app-deserted = Пауза, пока кто-нибудь не вернётся
app-log = Ход игры
app-event-timed-out = { $name }: время вышло
app-event-took-over = { $name }: дальше играет компьютер
app-event-sat-in = { $name } садится вместо компьютера
app-event-came-back = { $name } снова в игре

app-menu = Меню
app-pause = Пауза
app-resume = Продолжить игру
app-leave = Выйти из игры
app-leave-yes = Выйти
app-stop = Остановить игру
app-stop-text = Игра закончится без результата, если за это проголосует большинство людей за столом.
app-stop-yes = Я за остановку
app-stop-withdraw = Отозвать свой голос
app-stop-asked = за остановку: { $count } из { $needed }
app-stop-votes = За остановку: { $names }. Нужно голосов: { $needed }.
app-hash = Отпечаток раздачи
app-hash-text = Он фиксирует порядок колоды ещё до первого хода, а после игры это устройство сверит с ним раздачу.
app-copy-text = Копировать: { $what }
app-text-copied = Скопировано.
app-salt = Соль
app-deal = Раздача

app-game-over = Игра окончена
app-you-win = Вы победили!
app-winners =
    { $count ->
        [one] Побеждает { $names }
       *[other] Общая победа: { $names }
    }
app-nobody-wins = Победителя нет
app-winner = Победа
app-rematch = Реванш
app-join-rematch = К реваншу
app-series =
    { $count ->
        [one] Победы за { $count } игру
        [few] Победы за { $count } игры
       *[other] Победы за { $count } игр
    }
app-series-computers = Компьютер
app-series-others = Другие

app-rules = Правила
app-log-empty = Пока ничего не произошло.
app-sound = Звук
app-fast = Быстрая игра
app-on = Вкл.
app-off = Выкл.
app-close-table = Закрыть стол
app-close-table-text = Стол закроется для всех, а приглашение перестанет действовать.
app-close-table-yes = Да, закрыть
app-share = Поделиться
app-share-failed = Сообщение не отправлено. Попробуйте ещё раз или скопируйте ссылку.
app-not-saved = Файл не сохранён. Отправьте боту команду /privacy: он может прислать все ваши данные вместе с играми.

app-reactions = Реакции
app-reaction-bravo = Браво!
app-reaction-laugh = Ха-ха!
app-reaction-wow = Вот это да!
app-reaction-oops = Ой!
app-reaction-think = Хм…
app-reaction-thanks = Спасибо!

app-our-ruling = наше собственное правило
app-learn = Научиться за 2 минуты
app-learn-offer = Играете впервые?
app-tutorial = Обучение
app-skip = Пропустить
app-next = Дальше
app-tutorial-not-yet = Сначала прочитайте подсказку и нажмите «Дальше».
app-tutorial-other-move = Приберегите это для настоящей игры. { $task }
app-tutorial-real-only = Это работает только в настоящей игре.
app-tutorial-done = Теперь можно играть!
app-tutorial-done-text = Правила всегда под рукой: нажмите на значок книги вверху.
app-back-to-table = Вернуться к столу
app-hint = Подсказка

app-ahead = Впереди
app-skip-to-result = К результату
app-profile = Профиль
app-profile-left = Выход из игры

app-moved-by-split = Игроков рассадили поровну. Ваше место — за этим столом.
app-called-back = Игра началась, так что пора за стол. Обучение можно пройти позже.
app-waits-for-next = { $name } хочет сыграть в следующей игре

app-tournament = Турнир
app-tournament-round = Турнир: тур { $round } из { $rounds }
app-standings = Таблица
app-not-sent = Не удалось отправить: не было связи.
app-last-chance = Ещё один пропуск хода — и вас заменит компьютер.
app-key = Клавиша { $key }: { $what }
app-lead = Впереди { $names }: { $score }
app-your-score = У вас { $score }
app-rules-changed = Правила за столом изменились, поэтому обучение начинается заново.
