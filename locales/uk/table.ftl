product-name = Жар і лід
nameless-player = Гравець

level-easy = Легкий
level-normal = Звичайний
level-hard = Складний

rule-set-label = Набір правил
rule-set-rulebook = Класичні
rule-set-club = Клубні
rule-set-custom = Свої
rule-set-recommended = радимо
quick-hunts = Швидке полювання
quick-hunts-hint = Вимушений пас миттєвий, як і обраний наперед, тож різниця непомітна для суперників.
leader-named = Перший гравець (найстарший): { $name }
leader-by-lot = За жеребом

pace-seconds = { $count } с
pace-minutes = { $count } хв
pace-hours = { $count } год

refusal-bad_message = Не вдалося прочитати запит.
refusal-wrong_status = На цьому етапі гри так зробити не можна.
refusal-wrong_status-seated = У вас уже є місце за цим столом.
refusal-wrong_status-no_latecomers = За цей стіл не сідають після початку гри.
refusal-no_such_player-seat = Це місце зайняте.
refusal-not_seated = Ви не за цим столом.
refusal-not_host = Це може зробити лише той, хто веде стіл.
refusal-not_alone = Підказки доступні, коли ви граєте лише з комп’ютерами.
refusal-table_full = Усі місця зайняті.
refusal-seats_kept = Протягом хвилини вільні місця чекають на учасників минулої гри.
refusal-too_few_players = Замало гравців. Запросіть друзів або додайте комп’ютер.
refusal-too_many_players = Для цієї опції за столом забагато гравців.
refusal-removed = Вас вилучено з цієї гри.
refusal-not_invited = Місця за цим столом — лише для запрошених.
refusal-players_only = Цей стіл бачать лише його гравці.
refusal-admins_only = У цій групі стіл відкривають лише адміністратори.
refusal-table_exists = У групі вже відкрито інший стіл. Сідайте за нього або відкрийте власний.
refusal-no_such_player = Цього гравця вже немає за столом.
refusal-look_taken = Цей варіант уже зайнятий.
refusal-paused = Гра на паузі.
refusal-pause_used = П’ять хвилин паузи в цій грі вже вичерпано.
refusal-still_playing = Хтось іще грає, тож перейти до результату не можна.
refusal-stale_turn = Запізно: гра вже пішла далі.
refusal-not_your_turn = Зараз не ваш хід.
refusal-illegal_move = Правила не дозволяють такого ходу.
refusal-no_such_table = Цього столу вже немає.
refusal-rate_limited = Забагато дій поспіль. Зачекайте трохи.
refusal-too_many_tables = Ви сидите за надто багатьма столами. Спершу дограйте або встаньте з-за одного.
refusal-too_many_sockets = Забагато відкритих вікон або глядачів. Закрийте зайве вікно чи спробуйте пізніше.
refusal-log_full = За цим столом було надто багато дій. Дограйте або відкрийте новий стіл.
refusal-unavailable = Стіл тимчасово недоступний. Гру збережено, спробуйте ще раз за мить.

why-wrong_phase = Цей хід — для іншої частини раунду.

rules-ours = † позначає наші власні правила: у настільній грі може бути інакше.
