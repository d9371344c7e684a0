## The tutorial. $seat1 and $seat2 are the rivals' names.

lesson-tails-tale = { tails-tale }
lesson-tails-goal = Win the iguana's fire card by card: most flames after nine rounds wins.
lesson-tails-guard = You start with one small bonfire, and it needs a guard. A guard cannot be played, so spare a low card.
task-tails-guard = Choose 2 and confirm
lesson-tails-pick = The iguana's card offers 2 flames, and bids start at 4. You may take only three cards on the hunt, and nobody sees which.
task-tails-pick = Pick 4, 7 and 8, and confirm
lesson-tails-hunt = Each in turn bids higher or passes. A bid that nobody beats takes the prize.
task-tails-open = Bid 4
lesson-tails-steal = { $seat1 } bids 6, and has a bonfire guarded by a 7. Win with your own 7, and you steal that bonfire too!
task-tails-steal = Bid 7
lesson-tails-won = The prize and the stolen flame are yours, and your 7 now guards them. Your beaten 4 rests for a round.
task-tails-pick-again = Pick 5, 8 and the joker +1
lesson-tails-pass = You need not show your hand first. Pass now: if the turn comes round, you can still bid.
task-tails-pass = Pass
lesson-tails-defend = Careful: { $seat2 } bids 7, the number that guards your big bonfire. If that bid wins, the bonfire is gone.
task-tails-defend = Beat it with 8
lesson-tails-joker = A 9, and { $seat2 } beats it with a joker, which is always one higher: 10. A joker cannot open a hunt, but it can answer a joker.
task-tails-joker = Play the joker +1
lesson-tails-number = Your joker has won as 11, so it steals and guards as 11. Only another joker that wins as 11 can take that bonfire.
lesson-tails-end = Eight flames, and you know the game! Under Club rules, bids go up by exactly one, and a joker cannot follow a joker.

## Where Club differs.

lesson-tails-club-hunt = Open with exactly 4. Then each in turn bids exactly one higher, or passes. A bid that nobody beats takes the prize.
lesson-tails-club-steal = 5, 6, and now only a 7 fits. { $seat1 } has a bonfire guarded by a 7: win with your own 7, and you steal it too!
task-tails-club-pick-again = Pick 3, 9 and the joker +1
lesson-tails-club-wrap = Bids start at 9, but 9 is not the top: after it comes 1. You may always pass, and still bid on a later turn.
task-tails-club-open = Bid 9
lesson-tails-club-defend = Careful: { $seat2 } bids 2, the number that guards your first bonfire. If that bid wins, the bonfire is gone.
task-tails-club-defend = Beat it with 3
lesson-tails-club-joker = You have no 5, but the joker is always the next number. It just cannot open a hunt or follow another joker.
lesson-tails-club-number = Your joker has become a 5: it stole the bonfire under a 5, and guards as a 5. So a rival's 5 can steal from it.
lesson-tails-club-end = Nine flames! In a real game, with nothing to bid you pass at once. And you can decide ahead: tap a card before your turn to bid it when it fits.
