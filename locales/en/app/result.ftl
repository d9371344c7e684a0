app-ahead = In the lead
app-result-rounds = Round by round
app-result-watch = Watch
app-skip-to-result = Skip to the result
app-result-offer = The last round turned the game over. Under Club, every round counts.
app-result-offer-rematch = Club rematch
