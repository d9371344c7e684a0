## What Telegram shows about the bot

chat-description = Дві швидкі карткові гри з блефом для компанії: «Жар-хвостики» та «Холодні ігри». Грайте в групі, за посиланням або просто зараз проти комп’ютера. Неофіційна версія.
chat-short-description = Карткові ігри з блефом для друзів: «Жар-хвостики» та «Холодні ігри».
chat-command-play = Почати гру
chat-command-daily = Роздача дня
chat-command-board = Показати стіл
chat-command-tournament = Провести турнір
chat-command-rules = Як грати
chat-command-language = Обрати мову
chat-command-settings = Налаштування групи
chat-command-stop = Зупинити гру
chat-command-stats = Ваша статистика
chat-command-top = Сезон групи
chat-command-privacy = Ваші дані
chat-command-help = Довідка

## Greetings and the choice of game

chat-greeting = Привіт! Зі мною просто в чаті можна зіграти у дві карткові гри з блефом: «Жар-хвостики» та «Холодні ігри». Ваших карт ніхто не побачить, а права адміністратора мені не потрібні.
chat-welcome = Вітаю у грі «Жар і лід»! У що зіграємо?
chat-help =
    /play відкриває стіл. Сідайте й грайте кнопками під повідомленням: відповіді на свої натискання бачите лише ви.

    /board повертає ваш стіл униз чату.
    /daily відкриває роздачу дня, а в групі показує результати учасників.
    /tournament відкриває турнір на 4–200 учасників.
    /rules пояснює правила обох ігор.
    /stats показує ваші результати, а /top — сезон групи.
    /privacy пояснює, що я зберігаю.
    /stop зупиняє гру.
    /settings відкриває налаштування, зокрема мову.

    Кнопка «Мої карти» показує, що у вас на руці. За кнопкою «⋯ Ще» — правила, фрази, пауза, вихід із гри й місце в наступній грі.
chat-help-aside = У групі відповідь на /rules, /help і /stats бачите лише ви. Якщо її не видно, повторіть команду — я відповім для всіх.
chat-help-guest = Щоб зіграти в будь-якому іншому чаті, надішліть туди { $bot } і назву гри.
chat-help-inline = Щоб зіграти в будь-якому іншому чаті, наберіть там { $bot } і оберіть гру.
chat-choose-game = У що зіграємо?
chat-menu-hint = Для гри з друзями я дам посилання на стіл, за який можна посадити й комп’ютери. Пошук зведе вас із незнайомцями. А ще мене можна додати до групи.
chat-menu-running = Ваші столи. Угорі ті, де чекають на ваш хід.
chat-play = ▶️ Грати
chat-play-now = { $game }: грати зараз
chat-find-players = знайти гравців
chat-with-friends = з друзями
chat-open-app = 📱 Застосунок
chat-rules = ❓ Правила
chat-aside = Відповідь побачите лише ви. Не видно? Натисніть ще раз.
chat-table-your-turn = Ваш хід · { $names }
chat-table-running = Продовжити · { $names }
chat-table-exists = Тут уже є стіл. Його покаже команда /board.
chat-no-table = Зараз гри немає. Відкрийте стіл командою /play.
chat-table-elsewhere = Гра триває в іншій гілці. Якщо ту гілку закрито чи видалено, стіл з’явиться тут.
chat-board-below = Стіл — нижче.
chat-old-button = Ця кнопка вже не діє.

## Invitations

chat-invitation = Зіграймо разом у гру «{ $game }»!
chat-to-table = До столу
chat-guest-seated = { $name } уже за вашим столом у грі «{ $game }».
chat-game-started = Гра «{ $game }» почалася, ваше місце чекає.
chat-your-place-is-kept = { $game }: стіл для наступної гри відкрито. Займайте місце!
chat-you-were-removed = Вас вилучено з гри «{ $game }».
chat-no-seat-lobby = За цим столом для вас немає місця.
chat-no-seat-playing = Ця гра вже почалася.
chat-no-seat-over = Ця гра вже скінчилася.
chat-no-seat-closed = Цей стіл закрито.
chat-watch = 👀 Дивитися
chat-see-result = 🏆 Результат
chat-new-table = Відкрити новий стіл

## Settings

chat-choose-language = Якою мовою спілкуватимемося?
chat-settings = Налаштування групи. Змінюють їх лише адміністратори. Якщо обрано «Згадувати», я кличу тих, хто зволікає з ходом. Фрази — це готові вислови, якими обмінюються гравці.
chat-setting-admins-1 = Столи: лише адміни
chat-setting-admins-0 = Столи: будь-хто
chat-setting-mentions-1 = Згадувати
chat-setting-mentions-0 = Не згадувати
chat-setting-talk-1 = Показувати фрази
chat-setting-talk-0 = Приховати їх
chat-setting-pictures-1 = Результат і картинка
chat-setting-pictures-0 = Лише словами
chat-saved = Збережено.
chat-zone = Часовий пояс: { $city }.
chat-zone-none = Часовий пояс не задано.
chat-zone-how = Щоб задати пояс, назвіть місто:
chat-zone-example = Київ
chat-zone-unknown = Я знаю одне-два міста з кожного часового поясу. Назвіть столицю або найбільше місто з вашим часом:
chat-not-understood = Не вдалося це зрозуміти:
chat-admins-only = Налаштування групи змінюють лише адміністратори. Власну мову можна обрати командою /language в особистому чаті зі мною.

## Stopping

chat-stop-which = Столів кілька. Який зупинити?
chat-stop-refused = До початку гри стіл закриває той, хто його веде, або адміністратор. Під час гри — адміністратор або більшість гравців командою /stop.
chat-stop-votes = 🛑 За зупинку гри: { $votes } з { $needed }. Кнопка під столом додає або скасовує ваш голос.
chat-stop-done = Стіл закрито. Відкрити новий: /play.
chat-stop-elsewhere = Власного столу у вас немає, а цей — в іншому чаті. Зупинити його?
chat-stop-that = 🛑 Зупинити
chat-you-may-sit-again = Ви можете знову сісти за стіл у грі «{ $game }».
chat-any-game = ігри
chat-guest-command = Тут я можу лише відкрити стіл: згадайте мене й назвіть гру. Команди, зокрема /stop, працюють в особистому чаті зі мною.
chat-menu-rule-sets = Правила вашої наступної гри:
chat-your-tables = Ваші столи: { $count }
chat-with-people = 👥 З людьми
