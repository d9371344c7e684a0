app-result-rounds = Round by round
app-result-watch = Watch
app-result-offer = The last round turned the game over. Under Club, every round counts.
app-result-offer-rematch = Club rematch

app-replay = Replay
app-replay-best = Best moment
