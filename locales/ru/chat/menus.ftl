## What Telegram shows about the bot

chat-description = Две быстрые карточные игры с блефом для компании: «Жар-хвостики» и «Холодные игры». Играйте в группе, по ссылке или прямо сейчас против компьютера. Неофициальная версия.
chat-short-description = Карточные игры с блефом для друзей: «Жар-хвостики» и «Холодные игры».
chat-command-play = Начать игру
chat-command-daily = Раздача дня
chat-command-board = Показать стол
chat-command-tournament = Провести турнир
chat-command-rules = Как играть
chat-command-language = Выбрать язык
chat-command-settings = Настройки группы
chat-command-stop = Остановить игру
chat-command-stats = Ваша статистика
chat-command-top = Сезон группы
chat-command-privacy = Ваши данные
chat-command-help = Справка

## Greetings and the choice of game

chat-greeting = Привет! Со мной прямо в чате можно сыграть в две карточные игры с блефом: «Жар-хвостики» и «Холодные игры». Ваши карты никто не увидит, а права администратора мне не нужны.
chat-welcome = Добро пожаловать в «Жар и лёд»! Во что сыграем?
chat-help =
    /play открывает стол. Садитесь и играйте кнопками под сообщением: ответы на свои нажатия видите только вы.

    /board переносит ваш стол в конец чата.
    /daily открывает раздачу дня, а в группе показывает результаты участников.
    /tournament открывает турнир на 4–200 участников.
    /rules объясняет правила обеих игр.
    /stats показывает ваши результаты, а /top — сезон группы.
    /privacy объясняет, что я храню.
    /stop останавливает игру.
    /settings открывает настройки, в том числе язык.

    Кнопка «Мои карты» показывает, что у вас на руке. За кнопкой «⋯ Ещё» — правила, фразы, пауза, выход из игры и место в следующей игре.
chat-help-aside = В группе ответ на /rules, /help и /stats видите только вы. Если его не видно, повторите команду — я отвечу для всех.
chat-help-guest = Чтобы сыграть в любом другом чате, отправьте туда { $bot } и название игры.
chat-help-inline = Чтобы сыграть в любом другом чате, наберите там { $bot } и выберите игру.
chat-choose-game = Во что сыграем?
chat-menu-hint = Для игры с друзьями я открою стол и дам ссылку; на свободные места можно посадить компьютеры. Поиск игроков подберёт незнакомых соперников. А ещё меня можно добавить в группу.
chat-menu-running = Ваши столы. Вверху те, где ждут вашего хода.
chat-play = ▶️ Играть
chat-play-now = { $game }: играть сейчас
chat-find-players = найти игроков
chat-with-friends = с друзьями
chat-open-app = 📱 Приложение
chat-rules = ❓ Правила
chat-aside = Ответ увидите только вы. Не видно? Нажмите ещё раз.
chat-table-your-turn = Ваш ход · { $names }
chat-table-running = Продолжить · { $names }
chat-table-exists = Здесь уже есть стол. Его покажет команда /board.
chat-no-table = Сейчас игры нет. Откройте стол командой /play.
chat-table-elsewhere = Игра идёт в другой теме. Если та тема закрыта или удалена, стол появится здесь.
chat-board-below = Стол — ниже.
chat-old-button = Эта кнопка больше не работает.

## Invitations

chat-invitation = Сыграем в «{ $game }»!
chat-to-table = К столу
chat-guest-seated = { $name } теперь за вашим столом в игре «{ $game }».
chat-game-started = Игра «{ $game }» началась, вас ждут за столом.
chat-your-place-is-kept = { $game }: стол для следующей игры открыт. Занимайте место!
chat-you-were-removed = Вас исключили из игры «{ $game }».
chat-no-seat-lobby = За этим столом для вас нет места.
chat-no-seat-playing = Эта игра уже началась.
chat-no-seat-over = Эта игра уже закончилась.
chat-no-seat-closed = Этот стол закрыт.
chat-watch = 👀 Смотреть
chat-see-result = 🏆 Результат
chat-new-table = Открыть новый стол

## Settings

chat-choose-language = На каком языке будем общаться?
chat-settings = Настройки группы могут менять только администраторы. «Упоминать» — звать игрока, который долго не ходит. Фразы — это готовые сообщения игроков за столом.
chat-setting-admins-1 = Столы: только админы
chat-setting-admins-0 = Столы: кто угодно
chat-setting-mentions-1 = Упоминать
chat-setting-mentions-0 = Не упоминать
chat-setting-talk-1 = Показывать фразы
chat-setting-talk-0 = Скрывать
chat-setting-pictures-1 = Итог с картинкой
chat-setting-pictures-0 = Только словами
chat-saved = Сохранено.
chat-zone = Часовой пояс: { $city }.
chat-zone-none = Часовой пояс не задан.
chat-zone-how = Чтобы задать пояс, назовите город:
chat-zone-example = Киев
chat-zone-unknown = Я знаю один-два города из каждого часового пояса. Назовите столицу или крупнейший город вашего пояса:
chat-not-understood = Не удалось разобрать вот это:
chat-admins-only = Настройки группы меняют только администраторы. Свой язык можно выбрать командой /language в личном чате со мной.

## Stopping

chat-stop-which = Столов несколько. Какой остановить?
chat-stop-refused = До начала игры стол закрывает тот, кто его ведёт, или администратор. Во время игры — администратор или большинство игроков командой /stop.
chat-stop-votes = 🛑 За остановку игры: { $votes } из { $needed }. Отдать или отозвать голос можно кнопкой стола.
chat-stop-done = Стол закрыт. Открыть новый: /play.
chat-stop-elsewhere = Своего стола у вас нет, а тот, за которым вы сидите, открыт в другом чате. Остановить игру за ним?
chat-stop-that = 🛑 Остановить
chat-you-may-sit-again = Вам разрешили вернуться в игру «{ $game }».
chat-any-game = игры
chat-guest-command = Здесь я могу только открыть стол: упомяните меня и назовите игру. Команды, в том числе /stop, работают в личном чате со мной.
chat-menu-rule-sets = Правила вашей следующей игры:
chat-your-tables = Ваши столы: { $count }
chat-with-people = 👥 С людьми
