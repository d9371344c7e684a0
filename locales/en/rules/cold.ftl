## The rules. † follows what the published description does not say. The variables are the options in force.

cold-rule-1-title = Goal.
cold-rule-1 = 3–6 players†, 8 rounds. The survivor with most points wins; between equals, whoever has fewer freeze cards, and then the win is shared†. If all have 0, only a lone survivor wins†. You hold 3 Attacks and 5 Blanks†, and spend one a round.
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
