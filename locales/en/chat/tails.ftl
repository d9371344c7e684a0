## The board

chat-tails-look = 🎨 Colour
chat-tails-heading = Round { $round } of { $rounds } · prize { $prize }🔥
chat-tails-goal = Goal: the most flames 🔥 at the end.
chat-tails-clash = The same number was chosen twice. Choose another: { $names }
chat-tails-guard-prompt = Secretly choose a guard for your bonfire
chat-tails-pick-prompt = Secretly pick 3 cards. Opening bid: { $opening }
chat-tails-or-higher = { $number } or higher
chat-tails-card = card { $card }
chat-tails-hunt-prompt = { $name }: bid { $cards }, or pass
chat-tails-joker = joker
chat-tails-joker-as = joker as { $number }
chat-tails-joker-card = the joker “+1”
chat-tails-joker-key = Joker as { $number }
chat-tails-loot = Best steals: { $steals }.
chat-tails-would-steal = { $card } takes { $flames }🔥
chat-tails-bids = Bids: { $bids }.
chat-tails-bid-steals = Unless beaten, it also steals { $flames }🔥.
chat-tails-guards =
    { $count ->
        [one] guard { $cards }
       *[other] guards { $cards }
    }
chat-tails-resting = resting { $cards }
chat-tails-row-no-cards = no cards
chat-tails-reserve = reserve: { $card }
chat-tails-row-pass = pass
chat-tails-won = Round { $round }: { $name } takes { $flames }🔥 with { $card }.
chat-tails-stolen = Stolen: { $thefts }.
chat-tails-kept = Round { $round }: no bids, so the iguana keeps its card.
chat-tails-advice-guard = A guard is not played. Whoever wins a round with its number steals your bonfire.
chat-tails-advice-pick = You can bid only these three. A rival’s guard number steals; the joker “+1” tops the last bid.
chat-tails-advice-hunt = The bid that nobody beats takes the prize. A beaten card rests for a round; passing is free.
chat-tails-pass = Pass
chat-tails-order = ⏩ Auto-pass
chat-tails-winners =
    { $count ->
        [one] { $names } wins!
       *[other] A shared win: { $names }!
    }

## Private answers

chat-tails-rules-short = Pick 3 cards in secret, then outbid each other. The last bid takes the prize and steals every bonfire that the same number guards. Most flames after 9 rounds wins. More: /rules
chat-tails-rules-short-club = Pick 3 cards in secret, then bid exactly one higher; a joker becomes that number. The last bid takes the prize and steals the bonfires that its number guards. Most flames wins. More: /rules
chat-tails-guard-chosen = Your guard is { $card }.
chat-tails-so-far = Picked: { $cards }.
chat-tails-pick-more =
    { $count ->
        [one] Pick one more.
       *[other] Pick { $count } cards.
    }
chat-tails-free = Free: { $cards }.
chat-tails-picked = Done: { $cards }.
chat-tails-hand = You hold: { $cards }.
chat-tails-fit = Can be bid now: { $cards }.
chat-tails-none-fit = None can be bid now.
chat-tails-steals = Card { $card } would steal { $flames }🔥.
chat-tails-bid-made = Your bid: { $card }.
chat-tails-passed = You pass.
chat-tails-hand-empty = You have no cards left, so I pass for you.
chat-tails-plan-pass = I pass for you until this hunt ends.
chat-tails-plan-bid = I bid for you when it fits: { $cards }.
chat-tails-plan-bid-or-pass = I bid for you when it fits: { $cards }. Otherwise I pass.
chat-tails-order-on = Auto-pass: I pass for you whenever you cannot bid. Rivals may notice, and guess your hand. Tap again to turn it off.

## /rules, above the folded full text

chat-tails-rules-brief =
    1. Choose a guard for your bonfire.
    2. Each round, secretly pick three cards.
    3. In turn, { $bidding ->
       *[raise] beat the bid
        [exact] bid exactly one higher†
    } or pass. The joker is the last bid plus one†{ $joker ->
       *[own] {"."}
        [number] , and steals and guards as that number†.
        [chain] , steals and guards as that number, and can follow a joker†.
    }
    4. The last bid takes the prize, steals every bonfire with the same guard, and guards it all.
    5. Beaten cards rest for a round.
    Most flames after 9 rounds† wins.
chat-tails-flames-leave = His flames leave the game.
