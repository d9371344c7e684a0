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

app-profile-data = Your data
app-profile-download = Download my data
app-profile-delete = Delete my data
app-profile-delete-title = Delete all your data?
app-profile-delete-text = Your ratings, statistics and settings will be erased, and your name will be removed from past games and leagues. A computer will finish your running games.
app-profile-delete-warning = This cannot be undone.
app-profile-keep = Keep my data
app-profile-delete-yes = Delete for good
app-profile-deleting = Deleting…
app-profile-delete-failed = We could not finish deleting your data.
app-profile-deleted-title = Your data is deleted
app-profile-gathering = You have many games, so the file takes a minute. Stay here, or ask again a little later.
app-profile-deleting-text = You can close the app. You had many games, and your name leaves the older ones within minutes. The bot tells you when, if it may write to you.
app-profile-deleted-text = You can close the app now. If you come back, you will start with a clean slate.
app-profile-start-afresh = Start afresh
