app-cold-your-look = Your character
app-cold-score =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
app-cold-order = Always take the highest
app-cold-order-text = In every sharing we take the highest card for you, and never the steward card. Rivals may notice and count on it.

app-cold-do-target = Tap a player to aim your wand
app-cold-do-card = Choose a card: an Attack freezes, and a Blank only scares
app-cold-your-aim = { $card } → { $name }. Confirm?
app-cold-do-stance =
    { $count ->
        [0] Nobody aims at you. Fight or surrender?
        [one] One wand points at you. Fight or surrender?
       *[other] { $count } wands point at you. Fight or surrender?
    }
app-cold-do-take = Your turn: take a card from the row
app-cold-do-take-all = Take a card. Turns go round until the row is empty
app-cold-cards-left = { $count } in hand
app-cold-your-card = Your card: { $card }
app-cold-fight-hint = If you are hit, you get no share. Confirm?
app-cold-forfeit-hint = You get no share if you are hit or your target surrenders
app-cold-surrender-hint = You will be safe, but get no share. Confirm?
app-cold-take-steward = Take the steward card
app-cold-steward-hint = No points, but later sharings start with you
app-cold-no-share-surrendered = You surrendered, so you have no share this round.
app-cold-no-share-hit = You were hit, so you have no share this round.
app-cold-no-share-wasted = Your target surrendered, so you have no share this round.
app-cold-you-are-out = You are frozen out. Stay and see who wins.

app-cold-row = The row of point cards
app-cold-freezes =
    { $count ->
        [one] { $count } freeze card
       *[other] { $count } freeze cards
    }
app-cold-out = Out
app-cold-your-target = Your target
app-cold-aims-at-you = Aims at you!
app-cold-verdict-hit = Hit!
app-cold-verdict-surrendered = Surrenders
app-cold-verdict-share = Has a share
app-cold-verdict-wasted = Target gave up

app-cold-call = Mittens off, wands out! The Cold Games are open!
app-cold-count-1 = One,
app-cold-count-2 = two,
app-cold-count-3 = three!
app-cold-title = The sharpest and luckiest New Year character
app-cold-do-card-brink = One more hit puts your target out. Choose a card
app-cold-do-stance-fatal = This duel could put you out! Fight or surrender?
app-cold-brink-text = out after one more hit
app-cold-attacks-shown = Attacks shown: { $count } of 3
app-cold-aims-at = target: { $name }
app-cold-open-hand = Attacks left: { $attacks }, Blanks left: { $blanks }
app-cold-open-card = card: { $card }
app-cold-fights = Fights
app-cold-last-round = last round: { $what }
app-cold-why-not-yet = These cards are shared out after the duel.
app-cold-why-wait = You have a share. Wait for your turn.
app-cold-why-had-turn = You have taken your share.

app-cold-wands-shown = One, two, three: the wands are up
app-cold-duel = The duel of round { $round }
app-cold-surrender =
    { $count ->
        [one] { $names } surrenders
       *[other] { $names } surrender
    }
app-cold-shot = { $name } → { $target }: { $card }
app-cold-sharers = In the sharing: { $names }
app-cold-no-sharers = Nobody has a share
app-cold-frozen-out = { $name } is frozen out
app-cold-took = { $name } takes { app-cold-score }
app-cold-new-steward = { $name } is now the steward

app-cold-goal = Score the most points, and do not freeze
app-cold-advice-aim = Tap a rival to aim at them. You have only 3 Attacks, but a Blank looks just as scary.
app-cold-advice-stance = Somebody aims at you, but may be bluffing. Fight for a share, or surrender and be safe?
app-cold-advice-sharing = Take a card from the row, or become the steward to choose first in later rounds.
app-cold-do-take-again = Take another, or let us always take the highest for you
app-cold-threat = { $name } aims at you; { app-cold-attacks-shown }
app-cold-wasted = { $name } → { $target }: the target surrendered, so the card is not shown
