app-result-rounds = Round by round

app-replay = Replay
app-replay-best = Best moment
