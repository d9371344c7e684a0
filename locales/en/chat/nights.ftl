## The card

chat-night-title = 📅 Weekly night
chat-night-tournament = 🏟 Weekly night · { $game }
chat-night-every =
    { $weekday ->
        [0] Every Monday
        [1] Every Tuesday
        [2] Every Wednesday
        [3] Every Thursday
        [4] Every Friday
        [5] Every Saturday
       *[6] Every Sunday
    }
chat-night-when = { $every } at { $time } ({ $city }).
chat-night-next = The next one:
chat-night-opens = I will open its sign-up here a day before.
chat-night-is-open = Its sign-up is open: /tournament
chat-night-few = Four or more people play a tournament. Two or three play at an ordinary table.
chat-night-skipped = There will be no night on { $date }.
chat-night-move = Move it
chat-night-skip = Skip { $date }
chat-night-bring-back = Play on { $date } after all
chat-night-end = 🛑 End the weekly night
chat-night-back = ↩️ Back
chat-night-set = 📅 Set a weekly night

## Setting it

chat-night-pitch = An admin chooses a day and a time once. Each week I open the sign-up a day before, remind the players, and start the games.
chat-night-which-day = On which day will you play?
chat-night-which-time = { $every }. At what time?
chat-night-which-zone = By which city’s clock? It will be the group’s time zone.
chat-night-or-type = You can also type it: /tournament every friday 19:00 Kyiv
chat-night-options = Choose the game and the number of rounds for every week.
chat-night-end-question = End the weekly night for good? An open sign-up will close too.
chat-night-end-yes = Yes, end it
chat-night-ended = This group no longer has a weekly night.
chat-night-nobody-came = Nobody came three times in a row, so I will open no more sign-ups. An admin can set the night again.
chat-night-usage = Name a day of the week and a time, and a capital that keeps your time if the group has no time zone yet: /tournament every friday 19:00 Kyiv
chat-night-for-groups = A weekly night is set in a group, by one of its admins. For a single tournament, give a date: /tournament 26.12 19:00

# Typed words that ask for a weekly night, and those that are passed over beside a day, a time or a city.
chat-night-weekly-words = every each weekly week
chat-night-small-words = on at in time night

## The night itself

chat-night-call = There are too few of you for a tournament, so you are playing at an ordinary table. The cards are dealt!
chat-night-too-few = There is no game this time: fewer than two people signed up.
chat-tournament-closed-one_table = Fewer than four people came, so they got an ordinary table in place of a tournament.
chat-tournament-closed-skipped = An admin has called off this week’s night.
chat-tournament-closed-missed = This week’s night is off: I was out of service when it should have begun. Sorry!

## Refusals

refusal-admins_only-night = Only the group’s admins can set or change its weekly night. For a single tournament, give a date: /tournament 26.12 19:00
refusal-bad_time-night_day = On which day of the week? For example: /tournament every friday 19:00 Kyiv
refusal-bad_time-night_time = At what time? For example: /tournament every friday 19:00 Kyiv
refusal-bad_time-night_zone = I do not know this group’s time zone. Add a capital that keeps your time, for example: /tournament every friday 19:00 Kyiv
refusal-wrong_status-no_night = This group has no weekly night.
refusal-wrong_status-other_night = That key is out of date. To see the next night, send /tournament weekly
