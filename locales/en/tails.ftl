tails-name = Tails on Fire
tails-pitch = Outbid your rivals and steal their bonfires. Most flames wins.
tails-trickster = Trickster

tails-option-bidding = Bidding
tails-option-bidding-raise = Any higher bid
tails-option-bidding-raise-hint = Any higher card beats the bid.
tails-option-bidding-exact = Exactly one higher
tails-option-bidding-exact-hint = Only the next number beats the bid; 1 follows 9.
tails-option-trickster = Trickster
tails-option-trickster-false = No Trickster
tails-option-trickster-false-hint = Only the players bid.
tails-option-trickster-true = With the Trickster
tails-option-trickster-true-hint = He bids and steals too, but cannot win. For two or three players.
tails-option-joker = Joker
tails-option-joker-own = Joker against jokers
tails-option-joker-own-hint = It steals only from jokers, and only a joker steals from it.
tails-option-joker-number = Joker as a number
tails-option-joker-number-hint = It steals and guards as the number that it stood for.
tails-option-joker-chain = Joker on a joker
tails-option-joker-chain-hint = It steals and guards as the number that it stood for, and can follow another joker.

tails-rule-set-rulebook = Any higher card beats the bid: a game of big swings.
tails-rule-set-club = Bid exactly one higher, and the joker becomes that number: a closer game.
tails-rules-advice = With two or three players, the Trickster or Club rules make a closer game.

tails-look-0 = Red
tails-look-1 = Blue
tails-look-2 = Green
tails-look-3 = Yellow
tails-look-4 = Purple
tails-look-5 = Orange

tails-computer-0 = Ember
tails-computer-1 = Smoky
tails-computer-2 = Twig
tails-computer-3 = Spark
tails-computer-4 = Dusk
tails-computer-5 = Ginger

tails-why-too_low = That card is too low.
tails-why-not_exact = Only the exact number can be bid.
tails-why-joker_opens = The joker cannot open the hunt.
tails-why-joker_follows_joker = A joker cannot follow a joker.
tails-why-joker_guards = The joker cannot guard your first bonfire.
tails-why-guard_taken = That number already guards a bonfire.
tails-why-guarding = That card is guarding your bonfire.
tails-why-resting = That card is resting this round.
tails-why-already_bid = That card has already been bid.
tails-why-in_den = That card is in your den this round.
tails-why-no_such_card = There is no such card.
tails-why-pick_size = Pick three different cards, or all that you have.
