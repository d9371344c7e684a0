## The tutorial. $seat1 and $seat2 are the rivals' names.

lesson-cold-call = Mittens off, wands out! The Cold Games are open!
lesson-cold-goal = Each round there are gifts on the table. Collect the most points in eight rounds, and do not get frozen out.
lesson-cold-aim = Aim your wand at a rival and lay a card face down. You have just 3 Attacks; the other 5 cards are bluffs.
task-cold-attack = Target: { $seat1 }. Card: Attack
lesson-cold-stance = { $seat2 } aims at you. Attack or bluff? Only those who fight can share the gifts, so take the risk.
task-cold-fight = Fight, and confirm
lesson-cold-duel = A bluff! And your Attack lands: { $seat1 } gets a freeze card and no share. You are the steward, so you choose first.
task-cold-take = Take 20
lesson-cold-bluff = { $seat2 } takes the steward card in place of points, to choose first next time. Now save your Attacks: a Blank looks just as scary.
task-cold-bluff = Target: { $seat2 }. Card: Blank
lesson-cold-surrender = Two wands at you! Freeze cards add up, and three put you out of the game. If you surrender you get no share, but nothing can hit you.
task-cold-surrender = Surrender, and confirm
lesson-cold-forfeit = Whoever aims at someone who surrenders wastes the card and loses their share too. So nobody gets a thing, and you still lead.
task-cold-attack-steward = Target: { $seat2 }. Card: Attack
task-cold-fight-safe = Nobody aims at you: fight
lesson-cold-end = Forty points, and you know the game! Count the Attacks that rivals have shown: each has only three.

## Where Club differs.

lesson-cold-club-row = { $seat2 } takes the steward card in place of points, to choose first next time. Turns go round until the row is empty, so take another.
task-cold-club-take = Take 10
lesson-cold-club-bluff = The last 5s are dealt out by themselves. Now save your Attacks: a Blank looks just as scary.
lesson-cold-club-share = Whoever aims at you wastes their card, but keeps their share. So your rivals split the whole row.
lesson-cold-club-behind = That was the price of safety: { $seat2 } is ahead, and chooses first. A hit would change that.
lesson-cold-club-end = Sixty points, and you know the game! Count the Attacks that rivals have shown: each has only three.
