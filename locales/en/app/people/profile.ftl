app-profile-loading = Opening your profile…
app-profile-failed = We could not open your profile
app-profile-empty-title = Your first game is still ahead
app-profile-empty-text = Finish a game, and your wins and replays will be here. Games with other people earn you a rating too.
app-profile-choose-game = Choose a game

app-profile-played = Played
app-profile-won = Won
app-profile-streak = Win streak
app-profile-best = Best streak
app-profile-rating = Rating
app-profile-provisional = “?” means that your rating is still settling. It takes a few more games with other people.
app-profile-unrated = No rating yet: only games with other people are rated.
app-profile-unplayed = No finished games yet

app-profile-recent = Recent games
app-profile-replay-hint = Tap a game for its replay, or the bulb for its review.
app-profile-replay = Replay
app-profile-place = Place { $place } of { $seats }
app-profile-yesterday = yesterday
