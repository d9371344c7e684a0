chat-command-status = Who plays, faults and maintenance

owner-status-title = 📊 Today · 7 days · 30 days
owner-digest-title = 📊 The week of { $days } · the week before
owner-figure-games = Games finished
owner-figure-people = People
owner-figure-came_back = Of them, came back
owner-figure-groups = Groups
owner-figure-abandoned = Tables abandoned
owner-figure-faults = Faults
owner-status-doors = How tables ended, { $days }
owner-status-faults = The most frequent faults, { $days }

owner-door-group = In groups
owner-door-inline = Inline and by mention
owner-door-private = In private chats
owner-door-app = In the Mini App
owner-door-ladder = Play now
owner-door-queue = Find players
owner-door-tournament = In tournaments
owner-door-daily = The deal of the day
owner-door-retry = Tried again from a review

owner-ending-finished = { $count } finished
owner-ending-finished_without_somebody = { $count } finished without somebody
owner-ending-nobody_came = { $count } that nobody joined
owner-ending-never_started = { $count } joined but never started
owner-ending-stopped_early = { $count } stopped early
owner-ending-stopped_late = { $count } stopped late
owner-ending-left_early = { $count } left by all early
owner-ending-left_late = { $count } left by all late

owner-key-refresh = 🔄 Refresh
owner-key-digest_on = 📬 Send me a weekly digest
owner-key-digest_off = 🔕 Stop the weekly digest
owner-done-refresh = Up to date.
owner-done-digest_on = The digest will come on Mondays.
owner-done-digest_off = No more digests.
