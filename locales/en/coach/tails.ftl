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
tails-story-why-odds = Played out to the end, the better move wins about { $often }% of games, and the other { $seldom }%.
tails-story-why-guard = A guard cannot be bid, and { tails-coach-card } is of more use in the hunt.
tails-story-why-pick-steals = With { tails-coach-card } in hand you can steal { tails-story-flames }.
tails-story-why-pick-defends = A hand with { tails-coach-card } protects you better: you are robbed in about { $seldom }% of such hunts, not { $often }%.
tails-story-why-pick-wins = A hand with { tails-coach-card } wins this hunt about { $often }% of the time, not { $seldom }%.
tails-story-why-pick-joker = The joker fits after any number and steals as the next one, so it reaches more bonfires.
tails-story-why-pick-last = It is the last round, and winning it with { tails-coach-card } leaves nobody ahead of you.
tails-story-why-wins-game = { tails-coach-card-first } wins the game: nobody can answer it.
tails-story-why-saves = The standing bid is about to steal { tails-story-flames } from you, and { tails-coach-card } beats it.
tails-story-why-steals-surely = { tails-coach-card-first } steals { tails-story-flames }, and nobody can answer it.
tails-story-why-steals = { tails-coach-card-first } steals { tails-story-flames }, unless somebody answers it.
tails-story-why-takes-surely = { tails-coach-card-first } wins { tails-story-flames }, and nobody can answer it.
tails-story-why-stops = { $name } is about to take { tails-story-flames }, and { tails-coach-card } beats that bid.
tails-story-why-opens-way =
    Bidding { tails-coach-card } opens the way to { $number ->
        [0] a joker
       *[other] the { $number }
    }, which would steal { tails-story-flames } from you.
tails-story-why-already-ahead = If nobody else bids, you finish { tails-story-flames } ahead; a bid only keeps the hunt going.
tails-story-why-waits = Keeping { tails-coach-card } for a later turn wins this hunt about { $often }% of the time, not { $seldom }%.
tails-story-why-wins-round = Bidding { tails-coach-card } now wins this hunt about { $often }% of the time, not { $seldom }%.
tails-story-why-safer-bid = After { tails-coach-card } you are robbed in about { $seldom }% of such hunts, not { $often }%.
tails-story-why-safer-pass = Bidding { tails-coach-card } keeps the hunt going: you are then robbed about { $often }% of the time, and after a pass { $seldom }%.
tails-story-why-joker-stands = No joker can follow a joker, so it is harder to answer than { tails-coach-card }.
tails-story-why-feeds = Bidding { tails-coach-card } lets a rival bid on to a bigger steal.
tails-story-why-keep-joker-last = A joker that is bid now is not there for the last round, when it counts most.
tails-story-why-wasted = { tails-coach-card-first } is likely to be beaten, and then rests in the next round.
tails-story-why-winner-opens = Whoever wins this round opens the next, and your joker, which can steal { tails-story-flames }, cannot open a hunt.
tails-story-why-pick-quiet = Without { tails-coach-card } in hand you bid less, and are robbed in about { $seldom }% of such hunts, not { $often }%.
tails-story-why-keep-to-win = If you keep { tails-coach-card } back, you win the next round about { $often }% of the time, not { $seldom }%.
tails-story-why-keep-to-defend = If you keep { tails-coach-card } back, you are robbed in the next round about { $seldom }% of the time, not { $often }%.
tails-story-why-sets-up = Bidding { tails-coach-card } now sets up the next round: you win it about { $often }% of the time, not { $seldom }%.
tails-story-why-keep-joker = The joker is worth more later: once bid, it rests or guards in the next round.
tails-story-why-stolen-later = Flames won here with { tails-coach-card } are stolen later about { $often }% of the time.
tails-story-why-keep-card = { tails-coach-card-first } can steal { tails-story-flames } later, but if it is beaten now, it rests in the next round.
