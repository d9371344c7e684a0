product-name = Жар и лёд
nameless-player = Игрок

level-easy = Лёгкий
level-normal = Обычный
level-hard = Сложный

rule-set-label = Набор правил
rule-set-rulebook = Классические
rule-set-club = Клубные
rule-set-custom = Свои
rule-set-recommended = советуем
quick-hunts = Быстрая охота
quick-hunts-hint = Вынужденный или заранее выбранный пас делается сразу, поэтому не выдаёт ваших карт.
leader-named = Первый игрок (самый старший): { $name }
leader-by-lot = По жребию

pace-seconds = { $count } с
pace-minutes = { $count } мин
pace-hours = { $count } ч

refusal-bad_message = Не удалось прочитать запрос.
refusal-wrong_status = На этом этапе игры так сделать нельзя.
refusal-wrong_status-seated = У вас уже есть место за этим столом.
refusal-wrong_status-no_latecomers = За этот стол не садятся после начала игры.
refusal-no_such_player-seat = Это место занято.
refusal-not_seated = Вы не за этим столом.
refusal-not_host = Это может сделать только тот, кто ведёт стол.
refusal-not_alone = Подсказки есть, только когда все ваши соперники — компьютеры.
refusal-table_full = Все места заняты.
refusal-seats_kept = Свободные места на минуту оставлены за участниками прошлой игры.
refusal-too_few_players = Слишком мало игроков. Позовите друзей или добавьте компьютер.
refusal-too_many_players = Для этой настройки за столом слишком много игроков.
refusal-removed = Вас исключили из этой игры.
refusal-not_invited = Места за этим столом — только для приглашённых.
refusal-players_only = Этот стол видят только его игроки.
refusal-admins_only = В этой группе стол открывают только администраторы.
refusal-table_exists = В группе уже открыт другой стол. Садитесь за него или откройте свой.
refusal-no_such_player = Этого игрока уже нет за столом.
refusal-look_taken = Этот вариант уже занят.
refusal-paused = Игра на паузе.
refusal-pause_used = Пять минут паузы в этой игре уже исчерпаны.
refusal-still_playing = Кто-то ещё играет, поэтому перейти к результату нельзя.
refusal-stale_turn = Поздно: этот ход уже позади.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-illegal_move = Правила не разрешают такой ход.
refusal-no_such_table = Этого стола больше нет.
refusal-rate_limited = Слишком много действий подряд. Подождите немного.
refusal-too_many_tables = У вас слишком много столов. Сначала доиграйте или встаньте из-за одного.
refusal-too_many_sockets = Слишком много открытых окон или зрителей. Закройте лишнее окно или попробуйте позже.
refusal-log_full = За этим столом было слишком много действий. Доиграйте или откройте новый стол.
refusal-unavailable = Стол временно недоступен. Игра сохранена, попробуйте ещё раз чуть позже.

why-wrong_phase = Этот ход — для другой части раунда.

rules-ours = † — наши собственные правила: в настольной игре может быть иначе.
