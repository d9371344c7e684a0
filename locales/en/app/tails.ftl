app-tails-your-look = Your colour
app-tails-score =
    { $count ->
        [one] { $count } flame
       *[other] { $count } flames
    }
app-tails-order = Auto-pass
app-tails-order-text = We pass for you whenever you have nothing to bid. Rivals may notice the quick passes and guess at your hand.

app-tails-hint = Whoever wins with the number on a guard’s shield steals its bonfire.
app-tails-do-guard = Choose a guard for your first bonfire
app-tails-do-pick =
    { $count ->
        [one] Pick { $count } card for the hunt
       *[other] Pick { $count } cards for the hunt
    }
app-tails-do-bid = Your turn: bid a card or pass
app-tails-do-pass = Your turn: nothing to bid, so pass
app-tails-picked = { $count } of { $size } picked
app-tails-hand-full = Your hand is full. Tap a picked card to put it back.
app-tails-no-cards = No cards left in this hunt
app-tails-confirm = Confirm
app-tails-pass = Pass
app-tails-plan-hint = Tap a card to bid it when it fits
app-tails-plan-pass = Pass for this hunt
app-tails-plan-passing = We pass for you, unless a marked card fits
app-tails-planned = bid when it fits

app-tails-joker = Joker +1
app-tails-joker-as = Joker as { $value }
app-tails-card-steals = steals
app-tails-steals = Would steal { app-tails-score } from { $name }
app-tails-threat = Would steal { app-tails-score }
app-tails-resting = resting: { $cards }
app-tails-pile = Bonfire: { app-tails-score }, guard { $guard }
app-tails-prize = Prize
app-tails-opening = Opening number
app-tails-leader = Bids first
app-tails-reserve = Reserve: { $count }
app-tails-card-needs = need { $next }
app-tails-card-fault =
    { $fault ->
        [guarding] guard
        [resting] resting
        [too_low] too low
        [not_exact] no match
        [guard_taken] taken
       *[other] not now
    }
app-tails-reserve-top = On top of the reserve: { $card }
app-tails-hand = Cards in hand: { $count }
app-tails-open-hand = In hand: { $cards }
app-tails-last-bid = Bid
app-tails-iguana = The iguana’s card: opening number { $opening }, prize { app-tails-score }
app-tails-takes = wins
app-tails-and-steals = and steals
app-tails-to-beat = Beat it with { $next }
app-tails-joker-beats = Only a joker beats it
app-tails-unbeatable = Nothing beats it
app-tails-hint-pick = Bids start at { $opening }. The last bid takes the prize.

app-tails-guards-set = The guards take their posts
app-tails-guards-clash = Same guard! To choose again: { $names }
app-tails-bid = { $name } bids { $value }
app-tails-bid-joker = { $name } bids the joker as { $value }
app-tails-passed =
    { $count ->
        [one] { $names } passes
       *[other] { $names } pass
    }
app-tails-trickster-drew = The Trickster turns up { $card }
app-tails-opening-moved = No bids. The opening number is now { $opening }
app-tails-won = { $name } wins round { $round } ({ $card }): { app-tails-score }
app-tails-stolen = { $name } steals { app-tails-score } from { $names }
app-tails-iguana-kept = Round { $round }: the iguana keeps the card

app-tails-goal = Goal: the most flames after 9 rounds
app-tails-advice-guard = A guard cannot be played, so choose a number that you can spare.
app-tails-advice-pick = You can bid only these cards. A rival’s guard’s number can steal their bonfire.
app-tails-advice-hunt = A bid that nobody beats takes the prize. A beaten card rests for a round.
