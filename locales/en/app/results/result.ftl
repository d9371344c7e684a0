app-result-rounds = Round by round
app-result-watch = Watch

app-replay = Replay
app-replay-best = Best moment
