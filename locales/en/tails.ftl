tails-name = Tails on Fire
tails-pitch = Outbid your rivals and steal their bonfires. Most flames wins.
tails-trickster = Trickster

tails-option-bidding = Bidding
tails-option-bidding-raise = Any higher bid
tails-option-bidding-raise-hint = Any higher card beats the bid.
tails-option-bidding-exact = Exactly one higher
tails-option-bidding-exact-hint = 1 follows 9. Recommended for three or more players.
tails-option-trickster = Trickster
tails-option-trickster-false = No Trickster
tails-option-trickster-false-hint = Only the players bid.
tails-option-trickster-true = With the Trickster
tails-option-trickster-true-hint = He bids and steals too, but cannot win. For two or three players.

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

## The rules. † follows what the published description does not say.

tails-rule-1-title = Goal.
tails-rule-1 = 2–6 players†, 9 rounds†. Most flames wins; a tie is shared†. You have opossums 1 to 9† and a “+1” joker.
tails-rule-2-title = Guard.
tails-rule-2 = Choose a number to guard your first bonfire, worth 1 flame†. If two choose alike, the later seat chooses again†. Guards cannot be played.
tails-rule-3-title = Pick.
tails-rule-3 = The iguana's card shows the opening number and a prize of 2–4 flames†. Secretly pick three cards.
tails-rule-4-title = Hunt.
tails-rule-4 = In turn, bid higher or pass; you may bid after passing. In the exact mode† each bid is one higher, and 1 follows 9. The joker is the last bid plus one†, but cannot open or follow a joker†. A lap with no bid moves the opening number; after three the iguana keeps its card†.
tails-rule-5-title = Steal.
tails-rule-5 = A bid that nobody beats takes the prize and steals every bonfire with the same guard (a joker steals only from jokers†). It then guards all of that, and you lead. Beaten cards rest for a round.
tails-rule-6-title = Trickster.
tails-rule-6 = An option for 2–3 players. Last in each lap†, he bids the top card of his reserve if he can, or turns up another. What he wins leaves the game.
