cold-story-move-attack = Aim an Attack at { $name }
cold-story-move-blank = Aim a Blank at { $name }
cold-story-move-fight = Fight
cold-story-move-surrender = Surrender
cold-story-move-take = Take { $count } points
cold-story-move-steward = Take the steward card
cold-story-why-odds = Played out to the end, the better move wins about { $often }% of games, and the other { $seldom }%.
cold-story-why-more-points = A card of { $count } points lies in the row: there is no reason to settle for { $other }.
cold-story-why-steward-useless = No round is left in which the steward card could help, but { $count } points count.
cold-story-why-points = Here { $count } sure points are worth more than the first pick that the steward card promises.
cold-story-why-steward-free = You share alone, so the whole row is yours anyway, and the steward card costs nothing.
cold-story-why-steward = The steward picks first in the next round, which is worth more here than { $count } points.
cold-story-why-no-wands = No wand points at you, so fighting risks nothing.
cold-story-why-no-attacks = Whoever aims at you has already shown all three Attacks, so it is a bluff.
cold-story-why-last-chance = You are { $count } points behind in the last round, and a surrender brings none.
cold-story-why-attack-laid = Your Attack points at { $name }, your strongest rival, and it does nothing if you surrender.
cold-story-why-attack-lands = Your Attack hits { $name } about { $often }% of the time, but does nothing if you surrender.
cold-story-why-share = Fighting gets you a share about { $often }% of the time, with up to { $count } points a card; a surrender never does.
cold-story-why-frozen-out =
    With { $count ->
        [1] a wand
       *[other] { $count } wands
    } on you, fighting freezes you out about { $often }% of the time.
cold-story-why-denies = { $name }, your strongest rival, aims at you, and so gets no share if you surrender.
cold-story-why-denies-all = If you surrender, whoever aims at you gets no share.
cold-story-why-hit = Fighting gets you hit about { $often }% of the time, and brings a share in { $seldom }%.
cold-story-why-will-flee = { $name } is one hit from being out and likely to surrender, and aiming at someone who does costs your share.
cold-story-why-may-flee = { $name } may well surrender (about { $often }%), and aiming at someone who does costs your share.
cold-story-why-finishes = { $name } has { $count } points and two freeze cards: one hit puts them out.
cold-story-why-bigger-rival = { $name } has { $count } points and { $other } has { $fewer }: aim at the rival who is more likely to beat you.
cold-story-why-attack = An Attack hits { $name } about { $often }% of the time and takes away their share; a Blank can only scare.
cold-story-why-keep-attack = A Blank looks just as dangerous, and keeps your Attack for a later round.
cold-story-why-stands = { $name } is more likely to fight, so an Attack lands about { $often }% of the time, not { $seldom }%.
cold-story-why-shares-sooner = { $name } picks before { $other } in the sharing, and so stands to take the better card.
