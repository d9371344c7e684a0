# Card 0 is the joker. The forms are for languages that decline it.
tails-coach-card =
    { $card ->
        [0] the joker
       *[other] the { $card }
    }
tails-coach-card-first =
    { $card ->
        [0] The joker
       *[other] The { $card }
    }
tails-coach-card-object =
    { $card ->
        [0] the joker
       *[other] the { $card }
    }
tails-coach-card-with =
    { $card ->
        [0] the joker
       *[other] the { $card }
    }

tails-story-move-guard = Guard with { $card }
tails-story-move-pick = Pick { $cards }
tails-story-move-bid = Bid { tails-coach-card }
tails-story-move-pass = Pass
tails-story-why-wins-game = { tails-coach-card-first } wins the game: nobody can answer it.
tails-story-why-steals-surely = { tails-coach-card-first } steals { tails-story-flames }, and nobody can answer it.
tails-story-why-steals = { tails-coach-card-first } steals { tails-story-flames }, unless somebody answers it.
tails-story-why-takes-surely = { tails-coach-card-first } wins { tails-story-flames }, and nobody can answer it.
tails-story-why-saves = The standing bid would steal { tails-story-flames } from you, and { tails-coach-card } beats it.
tails-story-why-already-ahead = If nobody bids again, you win the game by { tails-story-flames }.
tails-story-why-pick-steals = { tails-coach-card-first } can steal { tails-story-flames }, and wins this hunt { coach-better-often }.
tails-story-why-guard = A guard cannot be bid, and the { $card } beats more cards than the { $other }.
tails-story-why-guard-hunts = A guard cannot be bid. Left free, the { $card } wins the first hunt { coach-better-often }.

# These compare two moves, and begin by naming the better.
tails-coach-if =
    { $how ->
        [pass] If you pass
        [guard] With the { $card } on guard
        [pick] With the hand that holds { tails-coach-card }
       *[bid] If you bid { tails-coach-card }
    }
tails-story-why-wins-hunt = { tails-coach-if }, you win this round { coach-how-often }.
tails-story-why-safer = { tails-coach-if }, you are robbed in this round { coach-how-often }.
tails-story-why-steals-more = { tails-coach-if }, you steal a bonfire in this round { coach-how-often }.
tails-story-why-wins-high = { tails-coach-if }, you win with a number above 9 { coach-how-often }. Only a joker can steal such a bonfire.
tails-story-why-rival-wins = { tails-coach-if }, { $name } wins this round { coach-how-often }.
tails-story-why-rival-robbed = { tails-coach-if }, { $name } is robbed in this round { coach-how-often }.
tails-story-why-keeps =
    { tails-coach-if }, you have { $kept ->
        [0] the joker
       *[other] the { $kept }
    } for the next round { coach-how-often }.
tails-story-why-opens-less = { tails-coach-if }, you must open the next hunt { coach-how-often }.
