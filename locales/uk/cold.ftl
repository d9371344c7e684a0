cold-name = Холодні ігри
cold-pitch = Цільтеся, блефуйте, діліть бали. Три замороження — і ви поза грою.
cold-card-attack = Атака
cold-card-blank = Атаки немає
cold-fight = Беру участь у двобої!
cold-surrender = Здаюся!
cold-steward = Головний розпорядник

cold-option-forfeit = Якщо ціль здається
cold-option-forfeit-true = Частка під загрозою
cold-option-forfeit-true-hint = Якщо ваша ціль здається, ви теж без частки.
cold-option-forfeit-false = Частка лишається
cold-option-forfeit-false-hint = Якщо ваша ціль здається, ви однаково в поділі.
cold-option-sharing = Поділ
cold-option-sharing-once = По одній карті
cold-option-sharing-once-hint = Кожен учасник поділу бере одну карту.
cold-option-sharing-all = Увесь ряд
cold-option-sharing-all-hint = Карти беруть по колу, доки ряд не скінчиться. Ставки вищі.

cold-look-0 = Дід Мороз
cold-look-1 = Снігуронька
cold-look-2 = Ельф
cold-look-3 = Олень
cold-look-4 = Пінгвін
cold-look-5 = Сніговик

cold-computer-0 = Морозко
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

## The rules. † follows what the published description does not say.

cold-rule-1-title = Мета.
cold-rule-1 = 3–6 гравців†, 8 раундів. Перемагає вцілілий із найбільшою сумою переможних балів; за рівності — той, у кого менше заморожень†. У вас 3 карти «Атака» і 5 «Атаки немає»†, по одній на раунд.
cold-rule-2-title = Приціл.
cold-rule-2 = У ряд лягають шість карт† на 5, 10 або 20 балів†. Покладіть карту долілиць і наведіть чарівну паличку на суперника. Усі палички відкриваються водночас.
cold-rule-3-title = Двобій чи здача.
cold-rule-3 = Хто здається, той у безпеці, але без частки. Якщо здається ваша ціль, вашу карту скидають не відкриваючи, і ви теж без частки (є режим†, де частка лишається).
cold-rule-4-title = Двобій.
cold-rule-4 = Решту карт відкривають. Кожна «Атака»† дає цілі карту замороження й позбавляє частки. Три замороження — і ви поза грою†. Коли гравців менше двох, гра завершується†.
cold-rule-5-title = Поділ.
cold-rule-5 = За годинниковою стрілкою, починаючи з Головного розпорядника, учасники поділу беруть по карті (є режим†, де розбирають увесь ряд). Один із них може натомість стати розпорядником, щоб надалі обирати першим.
