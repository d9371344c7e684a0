cold-name = Cold Games
cold-pitch = Aim, bluff and share the points. Three freeze cards put you out.
cold-card-attack = Attack
cold-card-blank = Blank
cold-fight = I fight!
cold-surrender = I surrender!
cold-steward = Steward

cold-option-forfeit = If your target surrenders
cold-option-forfeit-true = Share at risk
cold-option-forfeit-true-hint = If your target surrenders, you lose your share too.
cold-option-forfeit-false = Share is kept
cold-option-forfeit-false-hint = If your target surrenders, you still share.
cold-option-sharing = Sharing
cold-option-sharing-once = One card each
cold-option-sharing-once-hint = Everyone with a share takes one card.
cold-option-sharing-all = The whole row
cold-option-sharing-all-hint = Turns go round until the row is empty. Higher stakes.

cold-rule-set-rulebook = One card each, and none if your target surrenders.
cold-rule-set-club = The whole row is shared, and you keep your share if your target surrenders: fewer ties.

cold-look-0 = Father Frost
cold-look-1 = Snow Maiden
cold-look-2 = Elf
cold-look-3 = Reindeer
cold-look-4 = Penguin
cold-look-5 = Snowman

cold-computer-0 = Frosty
cold-computer-1 = Flurry
cold-computer-2 = Jingle
cold-computer-3 = Antlers
cold-computer-4 = Icicle
cold-computer-5 = Carrot

cold-why-own_target = You cannot aim at yourself.
cold-why-no_such_target = There is no such player.
cold-why-target_out = That player is out.
cold-why-no_attacks = You have no Attack cards left.
cold-why-no_blanks = You have no Blank cards left.
cold-why-not_in_row = That card is not in the row.
cold-why-steward_taken = The steward card has been taken this round.

## The rules. † follows what the published description does not say. The variables are the options in force.

cold-rule-1-title = Goal.
cold-rule-1 = 3–6 players†, 8 rounds. The survivor with most points wins; between equals, whoever has fewer freeze cards, and then the win is shared†. You hold 3 Attacks and 5 Blanks†, and spend one a round.
cold-rule-2-title = Aim.
cold-rule-2 = Each round, six point cards† are laid face up in a row, from a deck of eighteen 5s, eighteen 10s and twelve 20s†. Put a card face down and aim your wand at a rival who is still in. The steward counts to three, and all wands are shown.
cold-rule-3-title = Fight or surrender.
cold-rule-3 =
    Everyone chooses in secret. Surrender, and you are safe, but your card is discarded unseen and you get no share of the row. If your target surrenders, your card is discarded unseen too, even a Blank†, and you can still be hit†. { $forfeit ->
        [false] That does not cost you your share†.
       *[true] You also lose your share.
    }
cold-rule-4-title = Duel.
cold-rule-4 = The other cards are shown. A Blank does nothing. An Attack hits its target, who gets no share, and a freeze card for each hit†. A player who is hit still hits†. Three freeze cards put you out: you keep your score, but cannot play or win†. If fewer than two are left, the game ends with no sharing, and the last one, if any, wins†.
cold-rule-5-title = Sharing.
cold-rule-5 =
    Clockwise from the steward (at first, the first seat†), skipping those with no share†, { $sharing ->
        [all] take a card each, round and round until the row is empty†. A row that nobody shares stays for the next round†.
       *[once] each takes one card; the rest is discarded†.
    } Once a round, somebody may take the steward card instead of points, to choose first from the next round on. Otherwise the steward stays†; one who is out passes the card clockwise†.
