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
app-tails-do-bid = Bid { $needed } or higher, or pass
app-tails-do-pass = You have nothing to bid, so pass
app-tails-picked = { $count } of { $size } picked
app-tails-hand-full = Your hand is full. Tap a picked card to put it back.
app-tails-no-cards = No cards left in this hunt
app-tails-confirm = Confirm
app-tails-pass = Pass
app-tails-plan-hint = While you wait, tap a card to bid it when it fits
app-tails-plan-pass = Pass for this hunt
app-tails-plan-passing = We pass for you, unless a marked card fits
app-tails-planned = bid when it fits

app-tails-joker = Joker +1
app-tails-joker-as = Joker as { $value }
app-tails-steals = Would steal { app-tails-score } from { $name }
app-tails-resting = Resting this round: { $cards }
app-tails-pile = Bonfire: { app-tails-score }, guard { $guard }
app-tails-prize = Prize
app-tails-leader = Bids first
app-tails-reserve = Reserve: { $count }
app-tails-reserve-top = On top of the reserve: { $card }
app-tails-hand = Cards in hand: { $count }
app-tails-open-hand = In hand: { $cards }
app-tails-iguana = The iguana’s card: opening number { $opening }, prize { app-tails-score }
app-tails-takes = wins
app-tails-and-steals = and steals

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
app-tails-stolen = { $name } steals { app-tails-score } from { $victim }
app-tails-iguana-kept = Round { $round }: the iguana keeps the card

app-tails-goal = The most flames after 9 rounds wins
app-tails-advice-guard = Choose a guard for your bonfire. It cannot be played, so give up a card that you can spare.
app-tails-advice-pick = Pick 3 cards to bid. Win with the number on a rival’s shield, and you steal that bonfire.
app-tails-advice-hunt = Bid a card or pass. A bid that nobody beats takes the prize, and a beaten card rests for a round.
app-tails-do-exact = Bid exactly { $needed }, or pass
app-tails-do-joker = Bid your joker, or pass
app-tails-do-guard-again = A rival chose the same guard. Choose another
app-tails-flames-gone = These flames leave the game
app-tails-trickster-text = He cannot win. The flames that he takes leave the game
