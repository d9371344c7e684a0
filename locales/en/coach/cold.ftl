cold-story-move-attack = Aim an Attack at { $name }
cold-story-move-blank = Aim a Blank at { $name }
cold-story-move-fight = Fight
cold-story-move-surrender = Surrender
cold-story-move-take = Take { $count } points
cold-story-move-steward = Take the steward card
cold-story-why-more-points = A card of { $count } points lies in the row: there is no reason to settle for { $other }.
cold-story-why-steward-useless = No round is left in which the steward card could help, but { $count } points count.
cold-story-why-steward-free = You share alone, so the whole row is yours anyway, and the steward card costs nothing.
cold-story-why-no-wands = No wand points at you, so fighting risks nothing.
cold-story-why-no-attacks = Whoever aims at you has already shown all three Attacks, so it is a bluff.
cold-story-why-last-chance = You are { $count } points behind in the last round, and a surrender brings none.
cold-story-why-keep-attack = A Blank looks just as dangerous, and keeps your Attack for a later round.
cold-story-why-points = Here { $count } points now are worth more than the steward card, which only gives you first pick later.
cold-story-why-steward = The steward card gives you first pick at later sharings, which is worth more here than { $count } points now.
cold-story-why-share = Fighting gets you a share { coach-better-often }; a surrender never does.
cold-story-why-attack-lands = Your Attack hits { $name } { coach-better-often }, but does nothing if you surrender.
cold-story-why-frozen-out = Fighting freezes you out { coach-worse-often }; a surrender never does.
cold-story-why-hit = Fighting gets you hit { coach-worse-often }; a surrender never does.
cold-story-why-denies = { $name } aims at you, and gets a share { coach-worse-often } if you fight, but none if you surrender.
cold-story-why-aim-stands = If you aim at { $other }, they surrender { coach-worse-often }, which costs your share; { $name } does so { coach-better-often }.

# These compare two aims, and begin by naming the better.
cold-coach-if =
    { $card ->
        [attack] If you aim an Attack at { $name }
       *[blank] If you aim a Blank at { $name }
    }
cold-coach-rival =
    { $rival ->
        [target] that rival
       *[other] { $other }
    }
cold-story-why-aim-shares = { cold-coach-if }, you get a share { coach-how-often }.
cold-story-why-aim-safer = { cold-coach-if }, you are hit { coach-how-often }.
cold-story-why-aim-hits = { cold-coach-if }, they get a freeze card in this round { coach-how-often }.
cold-story-why-aim-finishes = { cold-coach-if }, { cold-coach-rival } is frozen out in this round { coach-how-often }.
cold-story-why-aim-denies = { cold-coach-if }, { cold-coach-rival } gets a share { coach-how-often }.
