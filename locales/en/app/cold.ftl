app-cold-your-look = Your character
app-cold-score =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
app-cold-order = Always take the best card
app-cold-order-text = In every sharing we take the highest card for you, and never the steward card. Rivals may notice and count on it.

app-cold-hint = An Attack gives a freeze card. A Blank only scares.
app-cold-do-target = Tap a player to aim your wand
app-cold-do-card = Choose a card to lay face down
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
app-cold-stance-hint = Only those who fight can win a share
app-cold-fight-hint = A hit would cost you your share
app-cold-forfeit-hint = No share if hit, or if your target gives up
app-cold-surrender-hint = Safe, but no share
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
app-cold-attack-hint = A hit gives a freeze card and takes away their share.
app-cold-blank-hint = A bluff: it does no harm, but they cannot know that.
app-cold-do-card-brink = One more hit puts your target out. Choose a card
app-cold-do-stance-fatal = This duel could put you out! Fight or surrender?
app-cold-brink = One hit left
app-cold-brink-text = out after one more hit
app-cold-attacks-shown = Attacks shown: { $count }
app-cold-aims-at = target: { $name }
app-cold-open-hand = Attacks left: { $attacks }, Blanks left: { $blanks }
app-cold-open-card = card: { $card }
app-cold-fights = Fights
app-cold-last-round = last round: { $what }
app-cold-recap-hit = Last round: you were hit, so no share
app-cold-recap-surrendered = Last round: you surrendered, so no share
app-cold-recap-wasted = Last round: your target gave up, so no share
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

app-cold-goal = Goal: the most points, and do not freeze
app-cold-advice-aim = You have only 3 Attacks. Face down, a Blank looks just as scary.
app-cold-advice-stance = A rival may be bluffing. Take the risk, but three hits put you out.
app-cold-advice-sharing = Take the highest card, or the steward card to choose first from now on.
