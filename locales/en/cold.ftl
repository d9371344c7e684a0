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
