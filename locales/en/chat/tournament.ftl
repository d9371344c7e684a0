## The sign-up

chat-tournament-title = 🏟 Tournament · { $game }
chat-tournament-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
chat-tournament-pitch = Everybody plays at once, at several tables, and is seated anew each round. Most points wins.
chat-tournament-host-starts = It begins when the host starts it.
chat-tournament-starts = Start:
chat-tournament-host = Host: { $name }
chat-tournament-entrants = Players ({ $count }): { $names }
chat-tournament-more = and { $count } more
chat-tournament-how-called = The games are not played in this chat. Tap “{ $key }” once, and I will send you your table each round.
chat-tournament-called-here = You are in. Your table will come to this chat.
chat-tournament-link = Friends enter by this link: { $link }
chat-tournament-invitation = Come and play in my tournament of “{ $game }”!
chat-tournament-options-hint = The rows choose the game, its rules, the number of rounds, the time for a turn, and the start. For an exact time: /tournament 20:30
chat-tournament-join = Join
chat-tournament-join-late = Join from round { $round }
chat-tournament-leave = Leave
chat-tournament-call-me = 🔔 Call me
chat-tournament-in = In { $wait }
chat-tournament-no-time = The host starts it
chat-tournament-stop = 🛑 Stop the tournament
chat-tournament-stop-question = Stop the tournament for everybody? There will be no champion.
chat-tournament-stop-no = ↩️ No, go on
chat-tournament-stop-yes = Yes, stop it

## Rounds and standings

chat-tournament-round = Round { $round } of { $rounds }
chat-tournament-dealing = The tables are being dealt.
chat-tournament-table-playing = Table { $table } is playing
chat-tournament-table-done = Table { $table } is done
chat-tournament-tables = Tables still playing: { $playing } of { $of }
chat-tournament-break = All tables are done. Round { $round } begins
chat-tournament-soon = shortly
chat-tournament-may-end = Unless at least two people are in by then, the tournament ends on these standings.
chat-tournament-sits-out = sitting out
chat-tournament-scoring = A game gives 0 to 100 points, by how many rivals you beat. Between equals, whoever met stronger rivals is ahead.
chat-tournament-own-table = ▶️ To my table
chat-tournament-place = My place
chat-tournament-standings = 🏟 Standings
chat-tournament-watch = 👀 Table { $table }
chat-tournament-called-next = Your table for round { $round } will come to this chat.
chat-tournament-at-table = 🏟 Tournament · round { $round } · table { $table }
chat-tournament-earned = Your tournament points for this game: +{ $points }

## Calls

chat-tournament-reminder = The tournament is about to begin:
chat-tournament-tables-come-here = I send each of its players their table.
chat-tournament-replanned = The tournament’s plan has changed. The game: { $game }
chat-tournament-call = Round { $round } of { $rounds } has begun. Your table is waiting!
chat-tournament-mention = Round { $round } of the tournament has begun. Your tables are waiting!
chat-tournament-left-out = A whole round went by without a move from you, so you are sitting out. Your points stand, and you can come back.

## The end

chat-tournament-champions =
    { $count ->
        [0] The tournament is over, with no champion.
        [1] 🏆 { $names } is the champion!
       *[other] 🏆 The champions are { $names }!
    }
chat-tournament-size =
    { $people ->
        [one] { $people } player
       *[other] { $people } players
    } · { chat-tournament-rounds }
chat-tournament-tie-break = The points are level at the top, so the stronger rivals decide.
chat-tournament-closed-stopped = The tournament has been stopped.
chat-tournament-closed-too_few = The tournament is off: fewer than four people were in at its start.
chat-tournament-closed-idle = The sign-up has closed: nobody started the tournament within a day.
chat-tournament-same-again = 🔁 The same again
chat-tournament-opened-again = The sign-up is open, and you are in.
refusal-wrong_status-tournament_live = This tournament has not ended yet.
chat-tournament-find-again = To find it again: /tournament { chat-tournament-results-word }
chat-tournament-results-word = results
chat-tournament-finished = Your finished tournaments:
chat-tournament-none-finished = I keep no finished tournament for this chat. /tournament opens one.
picture-tournament = Tournament · { $game }
picture-champion =
    { $count ->
        [0] No champion
        [1] { $name } is the champion!
       *[other] A shared title!
    }

## Answers

chat-tournament-you-are-in = You are in.
chat-tournament-in-from = You play from round { $round }.
chat-tournament-called-privately = I will call you in private.
chat-tournament-cannot-call = I cannot write to you first: tap “{ $key }” once, so that I can send you your table.
chat-tournament-you-are-out = You have left the tournament.
chat-tournament-not-in = You are not in this tournament.
chat-tournament-started = Round 1 is dealt!
chat-tournament-below = The standings are below.
chat-tournament-own-place = Your place: { $place } of { $of }. Points: { $points }.
chat-tournament-no-places = Nobody has scored, so there are no places.
chat-tournament-not-host = That is for the tournament’s host, or an admin of its group.
chat-tournament-bad-rounds = A tournament has 1 to 7 rounds.
chat-tournament-usage =
    Send /tournament alone and choose with the buttons, or add a game, the rounds and a time, with a capital city after it if you like: /tournament cold 5 20:30 Kyiv
    For every week: /tournament every friday 19:00
refusal-bad_time-zone = I do not know your time zone. Add a city after the time, as in 20:30 Kyiv, or set one for good in /settings.
refusal-wrong_status-tournament_started = The tournament has already started.
refusal-wrong_status-no_champion = Only a tournament that was played to its end has a picture.

## Questions

chat-tournament-leave-question = { $name }, leave the tournament? A computer will take your seat, and this game will score nothing unless you take it back in time.
chat-tournament-leave-yes = Yes, leave
chat-tournament-leave-no = ↩️ No, I play on
chat-tournament-exists = A sign-up is open already: { $game }. Entered: { $count }.
chat-tournament-change-question = Change it to this, and tell its players? { $game }
chat-tournament-change-yes = Yes, change it
chat-tournament-another = Open another
chat-tournament-change-no = ↩️ No, keep it
