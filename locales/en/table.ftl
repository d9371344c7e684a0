product-name = Fire & Frost
nameless-player = Player

level-easy = Easy
level-normal = Normal
level-hard = Hard

rule-set-label = Rule set
rule-set-rulebook = Rulebook
rule-set-club = Club
rule-set-custom = Custom
rule-set-recommended = recommended
quick-hunts = Quick hunts
quick-hunts-hint = A pass is instant when it is forced or decided ahead, so it proves nothing about a hand.
leader-named = Leads round 1 (the oldest): { $name }
leader-by-lot = By lot

pace-seconds = { $count } s
pace-minutes = { $count } min
pace-hours = { $count } h

refusal-bad_message = That request could not be read.
refusal-wrong_status = That cannot be done at this stage of the game.
refusal-wrong_status-seated = You have a seat at this table already.
refusal-wrong_status-no_latecomers = This table takes no latecomers.
refusal-no_such_player-seat = That seat is not free.
refusal-not_seated = You have no seat at this table.
refusal-not_host = Only the host can do that.
refusal-not_alone = Hints are for games against computers alone.
refusal-table_full = All seats are taken.
refusal-seats_kept = For a minute, the free seats are kept for those who played the last game.
refusal-too_few_players = Too few players. Invite a friend or add a computer.
refusal-too_many_players = Too many players are seated for that option.
refusal-removed = The host has removed you from this table.
refusal-not_invited = The seats at this table are for those who were invited.
refusal-players_only = Only its players may see this table.
refusal-admins_only = In this group only admins may open a table.
refusal-table_exists = There is another table open in the group. Join it there, or open a table of your own.
refusal-no_such_player = That player is no longer here.
refusal-look_taken = Somebody else has that one.
refusal-paused = The game is paused.
refusal-pause_used = This game has used up its five minutes of pause.
refusal-still_playing = Somebody is still playing, so the game cannot be skipped.
refusal-stale_turn = Too late: the game has moved on.
refusal-not_your_turn = It is not your turn.
refusal-illegal_move = The rules do not allow that move.
refusal-no_such_table = This table no longer exists.
refusal-rate_limited = Too much at once. Wait a moment.
refusal-too_many_tables = You sit at too many tables. Finish or leave one first.
refusal-too_many_sockets = Too many windows or watchers are open. Close one, or try later.
refusal-log_full = Too much has happened at this table. Finish the game, or open a new table.
refusal-unavailable = We cannot reach the table right now. Your game is safe: try again in a moment.

why-wrong_phase = That move belongs to another part of the round.

rules-ours = † marks a ruling of ours: the boxed game may differ.
