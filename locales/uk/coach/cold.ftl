cold-story-move-attack = «Атака», ціль — { $name }
cold-story-move-blank = «Атаки немає», ціль — { $name }
cold-story-move-fight = Битися
cold-story-move-surrender = Здатися
cold-story-move-take = Узяти { $count } балів
cold-story-move-steward = Узяти карту розпорядника
cold-story-why-more-points = У ряду лежить карта на { $count } балів: немає причини брати { $other }.
cold-story-why-steward-useless = Це останній раунд: карта розпорядника вже нічого не дасть, а { $count } балів зарахуються.
cold-story-why-steward-free = Частка є лише у вас, тож ряд і так ваш, а карта розпорядника дістається задарма.
cold-story-why-no-wands = На вас не наведено жодної палички, тож у двобої ви нічим не ризикуєте.
cold-story-why-no-attacks = У тих, хто в вас цілиться, усі три «Атаки» вже відкрито, тож це блеф.
cold-story-why-last-chance = В останньому раунді ви відстаєте на { $count } балів, а хто здається, не отримує нічого.
cold-story-why-keep-attack = Блеф лякає так само, а «Атака» лишається на пізніший раунд.
cold-story-why-points = Тут вигідніше одразу взяти { $count } балів: карта розпорядника лише дає змогу згодом починати поділ.
cold-story-why-steward = Карта розпорядника дає змогу починати наступні поділи, і тут це вигідніше, ніж одразу взяти { $count } балів.
cold-story-why-share = Двобій дає частку { coach-better-often }, а хто здається, не отримує нічого.
cold-story-why-attack-lands = { $name } зазнає поранення від вашої «Атаки» { coach-better-often }, а якщо здатися, карта пропаде.
cold-story-why-frozen-out = Двобій виводить вас із гри { coach-worse-often }, а якщо здатися, вам ніщо не загрожує.
cold-story-why-hit = У двобої вас поранять { coach-worse-often }, а якщо здатися, вам ніщо не загрожує.
cold-story-why-denies = { $name } цілиться у вас і отримає частку { coach-worse-often }, якщо ви битиметеся. Якщо здатися — не отримає.
cold-story-why-aim-stands = Якщо ціль здасться, ви втратите частку. Під вашим прицілом { $other } здається { coach-worse-often }, а { $name } — { coach-better-often }.

# These compare two aims, and begin by naming the better.
cold-coach-if =
    { $card ->
        [attack] Якщо ціль вашої «Атаки» — { $name }
       *[blank] Якщо ціль вашого блефу — { $name }
    }
cold-coach-rival =
    { $rival ->
        [target] ціль
       *[other] { $other }
    }
cold-story-why-aim-shares = { cold-coach-if }, ви отримаєте частку { coach-how-often }.
cold-story-why-aim-safer = { cold-coach-if }, вас поранять { coach-how-often }.
cold-story-why-aim-hits = { cold-coach-if }, у цьому раунді ціль отримає карту замороження { coach-how-often }.
cold-story-why-aim-finishes = { cold-coach-if }, цього раунду { cold-coach-rival } вибуде з гри { coach-how-often }.
cold-story-why-aim-denies = { cold-coach-if }, { cold-coach-rival } отримає частку { coach-how-often }.
