placed-left = You did not play to the end, so you place last.
placed-out = You were knocked out, so you cannot place above anybody who stayed in.
placed-last-one-in = You are the last one in the game, so the score does not matter.
placed-others-left = All your rivals left or were knocked out, so the win is yours.
placed-shared-win = You finished level at the top with { $score }, so you share the win.
placed-won-tie = You finished level at { $score }, and won the tie-break.
placed-outscored-by-out = A rival scored more but was knocked out, so your { $score } wins.
placed-outscored-by-leaver = A rival scored more but left the game, so your { $score } wins.
placed-ahead = You scored { $score }, which is { $gap } more than the runner-up.
placed-lost-tie = You finished level with a rival at { $score }, and lost the tie-break.
placed-shared-place = You share place { $place }, and finished { $gap } behind the winner.
placed-behind = You are in place { $place }, and finished { $gap } behind the winner.

cold-placed-out = Three freeze cards put you out, and whoever is frozen out cannot win, whatever their score.
cold-placed-last-one-in = All your rivals are frozen out, so you win whatever the score.
cold-placed-won-tie = You finished level at { $score }, and win because you have fewer freeze cards.
cold-placed-outscored-by-out = A rival scored more but was frozen out, so your { $score } wins.
cold-placed-lost-tie = A rival also scored { $score }, and places above you with fewer freeze cards.
