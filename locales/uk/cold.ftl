cold-name = Холодні ігри
cold-pitch = Цільтеся, блефуйте, діліть бали. Три карти замороження — і ви поза грою.
cold-card-attack = Атака
cold-card-blank = Атаки немає
cold-fight = Беру участь у двобої!
cold-surrender = Здаюся!
cold-steward = Головний розпорядник

cold-option-forfeit = Якщо ціль здається
cold-option-forfeit-true = Частка зникає
cold-option-forfeit-true-hint = Якщо ваша ціль здається, ви теж втрачаєте частку.
cold-option-forfeit-false = Частка лишається
cold-option-forfeit-false-hint = Якщо ваша ціль здається, частка лишається за вами.
cold-option-sharing = Поділ
cold-option-sharing-once = По одній карті
cold-option-sharing-once-hint = Кожен учасник поділу бере одну карту.
cold-option-sharing-all = Увесь ряд
cold-option-sharing-all-hint = Карти беруть по колу, доки ряд не скінчиться. На кону більше.

cold-rule-set-rulebook = Кожен бере одну карту, крім тих, чия ціль здалася.
cold-rule-set-club = Ділять увесь ряд, а частка лишається, навіть якщо ціль здається: менше нічиїх.

cold-look-0 = Святий Миколай
cold-look-1 = Зимонька
cold-look-2 = Ельф
cold-look-3 = Олень
cold-look-4 = Пінгвін
cold-look-5 = Сніговик

cold-computer-0 = Іній
cold-computer-1 = Сніжинка
cold-computer-2 = Дзвоник
cold-computer-3 = Ріжок
cold-computer-4 = Бурулька
cold-computer-5 = Морквинка

cold-why-own_target = У себе цілитися не можна.
cold-why-no_such_target = Такого гравця немає.
cold-why-target_out = Цей гравець поза грою.
cold-why-no_attacks = Карти «Атака» закінчилися.
cold-why-no_blanks = Карти «Атаки немає» закінчилися.
cold-why-not_in_row = Такої карти в ряду немає.
cold-why-steward_taken = Карту розпорядника в цьому раунді вже забрали.
