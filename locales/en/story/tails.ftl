tails-story-flames =
    { $count ->
        [one] { $count } flame
       *[other] { $count } flames
    }
tails-story-rival = the Trickster
tails-story-guard = { $name } chooses { $card } as a guard.
tails-story-guards-clash = The guards clash. To choose again: { $names }.
tails-story-round = Round { $round }. The iguana opens at { $opening } and offers { tails-story-flames }.
tails-story-pick = { $name } picks { $cards }.
tails-story-bid = { $name } bids { $value }.
tails-story-joker = { $name } bids the joker as { $value }.
tails-story-pass = { $name } passes.
tails-story-trickster-drew = The Trickster turns up { $card }.
tails-story-opening-moved = Nobody bids, so the opening number becomes { $opening }.
tails-story-won = { $name } wins { tails-story-flames }.
tails-story-won-as = { $name } wins { tails-story-flames } with the joker as { $value }.
tails-story-steal = { $name } steals { tails-story-flames } from { $names }.
tails-story-iguana-kept = The iguana keeps its card.
tails-story-best-steal = The biggest steal: in round { $round }, { $name } takes { tails-story-flames } from { $names }.
