tails-tale = Once the iguana carried all the world's fire up to her mountain cave, and the nights grew cold. One opossum dared to follow. He dipped his tail in her embers and ran home with it ablaze. Now it is your family's turn.

## The rules. † follows what the published description does not say. The variables are the options in force.

tails-rule-1-title = Goal.
tails-rule-1 = 2–6 players†, 9 rounds†. Whoever ends with most flames in their bonfires wins; a tie is shared, unless all have 0†. You have ten opossum cards: 1 to 9† and a “+1” joker.
tails-rule-2-title = Guard.
tails-rule-2 = Secretly choose a number, not the joker, to guard your first bonfire, worth 1 flame†. If some choose alike, the earliest seat keeps the number and the others choose a free one†. Guards cannot be played.
tails-rule-3-title = Pick.
tails-rule-3 = Each round has one of the iguana's cards, 1 to 9†. It shows the opening number and a prize of 2–4 flames†. Secretly pick three cards that are not guarding or resting, or all if you have fewer†. You can bid only these, and those that you do not bid stay secret until the game ends†.
tails-rule-4-title = Hunt.
tails-rule-4 =
    From the leader, take turns to bid a card or pass; you may bid after passing. The oldest player leads first if the host names them; otherwise it goes by lot†. { $bidding ->
        [exact] Open with the very opening number, then bid exactly one higher; 1 follows 9†. A lap with no bid raises the opening number by one†.
       *[raise] Open with the opening number or more, then bid higher. A lap with no bid lowers the opening number by one, as far as 1†.
    } After three such laps the iguana keeps its card, and the leader stays†. The joker is the last bid plus one (after a 9, { $bidding ->
        [exact] 1
       *[raise] 10
    })†{ $joker ->
        [chain] . It cannot open, but can follow a joker, and is then one higher again†.
       *[other] , but cannot open or follow a joker†.
    }
tails-rule-5-title = Steal.
tails-rule-5 =
    If the turn comes back to you and your bid still stands, you take the prize and steal every rival's bonfire whose guard has your card's number. Your card guards all that as one bonfire, and you are the leader. { $joker ->
        [own] A joker steals only from jokers, and only a joker from it†.
       *[other] A joker that wins becomes the number that it stood for: bid on a 6, it steals and guards as a 7†. So you may have two bonfires under one number, and lose both at once†.
    } A guard that was robbed can be picked again; beaten cards rest, face up†, for the next round.
tails-rule-6-title = Trickster.
tails-rule-6 =
    { $trickster ->
        [true] A rival for 2–3 players, who cannot win the game. His ten cards are shuffled for each round†, and before you pick, one is turned up onto his reserve. Last in each lap†, he bids the reserve's top card if he can. If not, he only turns up another, while he has any†. What he wins or steals leaves the game, and the leader stays†.
       *[false] He sits this game out. Two or three players can invite him in the options.
    }
