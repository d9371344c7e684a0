app-replay = Replay
app-replay-opening = Opening the replay…
app-replay-missing-title = There is no such replay
app-replay-missing-text = Replays are kept only for a time, and this one may have expired. Or the link is incomplete.
app-replay-early-title = This game has not been played to its end
app-replay-early-text = A replay shows everybody’s cards, so only a finished game has one.
app-replay-to-table = Go to the table

app-replay-begins = The game begins, with all cards face up.
app-replay-no-cards = No cards to pick.
app-replay-back = Step back
app-replay-forward = Step forward
app-replay-play = Play
app-replay-best = Best moment
app-replay-go-to-round = Go to a round
app-replay-moves = All moves
app-replay-chart = The scores, round by round
app-replay-slider = Move
app-replay-position = Move { $step } of { $steps }, round { $round }
app-replay-download = Download the record
app-replay-share = Share the replay
app-replay-share-text = Watch this game of { $game }, with all cards face up!

## The check of a finished game's deal.

app-deal-checking = Checking the deal…
app-deal-confirmed = Deal confirmed
app-deal-failed = Deal does not match!
app-deal-unable = Deal not checked
app-deal-proves-seen = The cards that came up match the fingerprint that this device saw during the game. It is issued before the first move, so the deck’s order was fixed from the start.
app-deal-proves-stated = The cards that came up match the fingerprint that the server gives now. This device has no earlier one: if the players saw the same, the deck’s order was fixed before the first move.
app-deal-does-not-prove = That does not prove that the shuffle was fair, or that the server’s owner did not look at the cards.
app-deal-changed-text = The deal that the server showed after the game does not match its fingerprint. The cards may have been changed, so do not trust this result.
app-deal-misdealt-text = The deal matches its fingerprint, but other cards came up in the game. Do not trust this result.
app-deal-unable-text = This browser cannot compute SHA-256, so it has not checked the deal. Open the replay on another device, or download the record and run “firefrost verify” on it.
app-deal-hash-seen = The fingerprint seen during the game
app-deal-hash-stated = The fingerprint that the server gives
app-deal-hash-computed = Computed on this device
