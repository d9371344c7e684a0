## The board

chat-cold-look = 🎭 Character
chat-cold-heading = Round { $round } of { $rounds } · at stake: { $row }
chat-cold-goal = Goal: the most points, without three freeze cards 🧊
chat-cold-aim-prompt = Secretly choose a card and a target
chat-cold-stance-prompt = { $name } counts: one, two, three! Fight or surrender?
chat-cold-sharing-prompt = Sharing: { $name } takes a card
chat-cold-out = 🧊 out
chat-cold-points = { $points } points
chat-cold-freezes =
    { $count ->
        [one] { $count } freeze card
       *[other] { $count } freeze cards
    }
chat-cold-attack-at = Attack → { $name }
chat-cold-blank-at = Blank → { $name }
chat-cold-under =
    { $count ->
        [one] under { $count } wand
       *[other] under { $count } wands
    }
chat-cold-at-risk = ⚠️ May be frozen out: { $names }.
chat-cold-gives-up = surrenders
chat-cold-wasted = target gave up
chat-cold-shares = shares
chat-cold-hit = hit
chat-cold-last-round = Round { $round }: { $story }
chat-cold-no-hits = nobody is hit.
chat-cold-attacks = attacks { $attacks }.
chat-cold-surrendered = Surrendered: { $names }.
chat-cold-shared = Taken: { $shares }.
chat-cold-new-steward = 👑 Steward: { $name }.
chat-cold-advice-aim = An Attack freezes; a Blank only scares. You have 3 Attacks for the whole game.
chat-cold-advice-stance = Surrender is safe, but earns nothing. Fight for points, at the risk of a freeze card.
chat-cold-advice-sharing = Take points, or become the steward, who chooses first in later rounds.
chat-cold-take = Take { $points }
chat-cold-take-steward = 👑 Become the steward
chat-cold-order = ⏩ Take for me
chat-cold-winners =
    { $count ->
        [0] Everyone is frozen out, so nobody wins.
        [one] The sharpest and luckiest New Year character is { $names }!
       *[other] The sharpest and luckiest New Year characters are { $names }!
    }

## Private answers

chat-cold-rules-short = Aim at a rival with an Attack or a bluff, then fight or surrender. Fighters who are not hit share the points. Three freeze cards put you out. Most points in 8 rounds wins. More: /rules
chat-cold-laid = Your target: { $name }. Your card: { $card }.
chat-cold-cards-left = In hand: Attack ×{ $attacks }, Blank ×{ $blanks }.
chat-cold-aimed-at =
    { $count ->
        [0] Nobody aims at you.
        [one] One wand is aimed at you.
       *[other] { $count } wands are aimed at you.
    }
chat-cold-danger =
    { $count ->
        [one] One hit puts you out.
       *[other] { $count } hits put you out.
    }
chat-cold-surrender-sure = Nobody aims at you, and surrendering costs your share. Sure? Tap again.
chat-cold-chose-fight = You fight.
chat-cold-chose-surrender = You surrender.
chat-cold-chose-steward = You are the steward, and choose first in the next sharing.
chat-cold-took = You take { $points } points.
chat-cold-you-are-out = You are out of this game.
chat-cold-order-on = I will take the highest card for you in each sharing. Rivals may notice. Tap again to turn it off.

## /rules, above the folded full text

chat-cold-rules-brief =
    1. Aim at a rival with a hidden card. You have 3 Attacks and 5 Blanks†.
    2. See all the wands, then fight or surrender.
    3. An Attack gives its target a freeze card. Three put you out†.
    4. Fighters { $sharing ->
       *[once] take one point card each
        [all] share the whole row†
    }, unless they were hit{ $forfeit ->
       *[true] { " " }or their target surrendered
        [false] †
    }.
    The survivor with most points after 8 rounds wins.
chat-cold-aimed-in-vain = Aimed at those who surrendered: { $names }.
