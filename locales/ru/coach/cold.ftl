cold-story-move-attack = «Атака», цель — { $name }
cold-story-move-blank = «Атаки нет», цель — { $name }
cold-story-move-fight = Пойти на поединок
cold-story-move-surrender = Сдаться
cold-story-move-take = Взять { $count } очков
cold-story-move-steward = Взять карту распорядителя
cold-story-why-more-points = В ряду лежит карта на { $count } очков: незачем брать { $other }.
cold-story-why-steward-useless = Это последний раунд: карта распорядителя уже ничего не даст, а { $count } очков пойдут в счёт.
cold-story-why-steward-free = Доля есть только у вас, так что ряд и так ваш, а карта распорядителя достаётся даром.
cold-story-why-no-wands = На вас не направлена ни одна палочка, так что в поединке вы ничем не рискуете.
cold-story-why-no-attacks = У тех, кто в вас целится, все три «Атаки» уже открыты, так что это блеф.
cold-story-why-last-chance = В последнем раунде вы отстаёте на { $count } очков, а кто сдаётся, не получает ничего.
cold-story-why-keep-attack = Блеф пугает так же, а «Атака» остаётся на более поздний раунд.
cold-story-why-points = Здесь { $count } очков сейчас дороже, чем карта распорядителя, которая лишь даёт первый выбор потом.
cold-story-why-steward = Карта распорядителя даёт первый выбор в следующих делёжках, и здесь это дороже, чем { $count } очков сейчас.
cold-story-why-share = Поединок даёт долю { coach-better-often }, а кто сдаётся, не получает ничего.
cold-story-why-attack-lands = { $name } пострадает от вашей «Атаки» { coach-better-often }, а если сдаться, она пропадёт.
cold-story-why-frozen-out = Поединок выводит вас из игры { coach-worse-often }, а если сдаться, вам ничто не грозит.
cold-story-why-hit = В поединке вас ранят { coach-worse-often }, а если сдаться, вам ничто не грозит.
cold-story-why-denies = { $name } целится в вас и получит долю { coach-worse-often }, если вы пойдёте на поединок. Если сдаться — не получит.
cold-story-why-aim-stands = Под вашим прицелом { $other } сдаётся { coach-worse-often }, и тогда вы без доли, а { $name } — { coach-better-often }.

# These compare two aims, and begin by naming the better.
cold-coach-if =
    { $card ->
        [attack] Если цель вашей «Атаки» — { $name }
       *[blank] Если цель вашего блефа — { $name }
    }
cold-coach-rival =
    { $rival ->
        [target] этот соперник
       *[other] { $other }
    }
cold-story-why-aim-shares = { cold-coach-if }, вы получите долю { coach-how-often }.
cold-story-why-aim-safer = { cold-coach-if }, вас ранят { coach-how-often }.
cold-story-why-aim-hits = { cold-coach-if }, в этом раунде этот соперник получит карту заморозки { coach-how-often }.
cold-story-why-aim-finishes = { cold-coach-if }, в этом раунде { cold-coach-rival } выйдет из игры { coach-how-often }.
cold-story-why-aim-denies = { cold-coach-if }, { cold-coach-rival } получит долю { coach-how-often }.
