app-tournament-new = New tournament
app-tournament-about = For 4 to 200 people. Everybody plays at once, at several tables, and the points add up.
app-tournament-game = Game
app-tournament-rounds = Rounds, of one game each
app-tournament-when = Start
app-tournament-when-now = Now
app-tournament-when-later = At a set time
app-tournament-time = Day and time, by your clock
app-tournament-no-time = Choose a day and a time.
app-tournament-replaces = The tournament takes this table’s place, and has a link of its own.
app-tournament-make = Open the sign-up
app-tournament-in-group = The sign-up is posted in the group { $title }.
app-tournament-save = Save
app-tournament-change-text = Its players are told of a new game or time.
app-tournament-change = Change the tournament

app-tournament-opening = Opening the tournament…
app-tournament-missing-title = There is no such tournament
app-tournament-missing-text = The link may be incomplete, or the tournament ended long ago.
app-tournament-terms = Rounds: { $rounds } · { $pace } a turn
app-tournament-host = Host: { $name }
app-tournament-invite = Come and play in a tournament of { $game }!

app-tournament-open = Sign-up is open
app-tournament-starts-at = Starts: { $time }
app-tournament-needed = People still needed: { $count }
app-tournament-host-starts = You are in. The host will start it.
app-tournament-you-are-in = You are in.
app-tournament-tables-left = Tables still playing: { $count }
app-tournament-next-round = Round { $round } starts in
app-tournament-may-end = Unless at least two people are in by then, the tournament ends on these standings.
app-tournament-over = The tournament is over
app-tournament-champion =
    { $count ->
        [one] { $names } wins the tournament!
       *[other] The title is shared: { $names }
    }
app-tournament-no-champion = The tournament is over. Nobody scored, so there is no champion.
app-tournament-picture = The champion’s picture
app-tournament-closed-stopped = The tournament was stopped, so it has no champion.
app-tournament-closed-too_few = The tournament is off: fewer than four people had entered by its start.
app-tournament-closed-idle = The tournament is off: nobody started it within a day.

app-tournament-enter = Enter the tournament
app-tournament-enter-late = Enter with round { $round }
app-tournament-entered-late = You are in, and play from round { $round }.
app-tournament-too-late = This is the last round, so nobody else can enter.
app-tournament-absent = You missed a whole round, so you are left out of the next.
app-tournament-come-back = Come back for round { $round }
app-tournament-to-table = To your table
app-tournament-start-title = Start the tournament?
app-tournament-start-text = People entered: { $count }. They go to their tables at once, and anybody later misses this round.
app-tournament-start-yes = Yes, start
app-tournament-stop = Stop the tournament
app-tournament-stop-title = Stop the tournament?
app-tournament-stop-text = It ends for everybody, with no champion, and its tables close.
app-tournament-stop-yes = Yes, stop it
app-tournament-leave = Leave the tournament
app-tournament-leave-title = Leave the tournament?
app-tournament-leave-text = The points that you have stand, and a game that you have not finished scores nothing. You can come back until the last round begins.
app-tournament-withdraw-text = You can enter again while the sign-up is open.
app-tournament-leave-yes = Yes, leave
app-tournament-leave-game = A computer will play for you. This game scores nothing in the tournament if you are away at the end, or if more than half of your moves are made without you.

app-tournament-entrants = Entered: { $count }
app-tournament-scoring = A game gives 0 to 100 points, by the share of rivals that you finish ahead of. A tie goes to whoever met stronger rivals: their mean is in brackets.
app-tournament-out = out
app-tournament-tables = Tables of round { $round }
app-tournament-table = Table { $number }
app-tournament-your-table = Your table
app-tournament-play = Play
app-tournament-result = Result
app-tournament-all-tables = All tables: { $count }
app-tournament-earned = Points for round { $round }: +{ $points }
app-tournament-finished = Tournaments
app-tournament-place = Place { $place } of { $of }

app-tournament-again = The same again
app-tournament-weekly = Weekly night
app-tournament-weekly-about = A group holds this tournament every week. Everybody plays at once, and the points add up.
app-tournament-weekly-few = If only two or three come, they play at an ordinary table.
app-tournament-weekly-too-few = There is no game this time: fewer than two people signed up.
app-tournament-one-table = One table this time
app-tournament-closed-one_table = Fewer than four people came, so they got an ordinary table in place of a tournament.
app-tournament-closed-skipped = An admin has called off this week’s night.
app-tournament-closed-missed = This week’s night is off: the bot was out of service when it should have begun.
