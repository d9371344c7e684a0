app-ahead = In the lead
app-result-rounds = Round by round
app-result-watch = Watch
