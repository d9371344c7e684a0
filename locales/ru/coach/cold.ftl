cold-story-move-attack = «Атака», цель — { $name }
cold-story-move-blank = «Атаки нет», цель — { $name }
cold-story-move-fight = Сражаться
cold-story-move-surrender = Сдаться
cold-story-move-take = Взять { $count } очков
cold-story-move-steward = Взять карту распорядителя
cold-story-why-more-points = В ряду лежит карта на { $count } очков: незачем брать { $other }.
cold-story-why-steward-useless = Это последний раунд: карта распорядителя уже ничего не даст, а { $count } очков пойдут в счёт.
cold-story-why-steward-free = Доля есть только у вас, поэтому весь ряд и так ваш, а карта распорядителя достаётся даром.
cold-story-why-no-wands = На вас не наведена ни одна палочка, так что в поединке вы ничем не рискуете.
cold-story-why-no-attacks = У тех, кто в вас целится, все три «Атаки» уже открыты, так что это блеф.
cold-story-why-last-chance = В последнем раунде вы отстаёте на { $count } очков, а кто сдаётся, не получает ничего.
cold-story-why-keep-attack = Блеф пугает не меньше, а «Атака» пригодится в следующих раундах.
cold-story-why-points = Сейчас { $count } очков ценнее карты распорядителя: она лишь позволит потом выбирать раньше всех.
cold-story-why-steward = Карта распорядителя позволит выбирать раньше всех в следующих делёжках, и здесь это ценнее, чем { $count } очков сразу.
cold-story-why-share = Поединок даёт долю { coach-better-often }, а кто сдаётся, не получает ничего.
cold-story-why-attack-lands = { $name } пострадает от вашей «Атаки» { coach-better-often }, а если вы сдадитесь, карта пропадёт.
cold-story-why-frozen-out = В поединке вы замёрзнете и выбудете { coach-worse-often }, а если сдаться, вам ничто не грозит.
cold-story-why-hit = В поединке вас ранят { coach-worse-often }, а если сдаться, вам ничто не грозит.
cold-story-why-denies = { $name } целится в вас и получит долю { coach-worse-often }, если вы будете сражаться. Если сдадитесь — не получит.
cold-story-why-aim-stands = Под вашим прицелом { $other } сдаётся { coach-worse-often }, лишая вас доли, а { $name } сдаётся { coach-better-often }.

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
cold-story-why-aim-hits = { cold-coach-if }, этот соперник сразу получит карту заморозки { coach-how-often }.
cold-story-why-aim-finishes = { cold-coach-if }, { cold-coach-rival } выбудет в этом раунде { coach-how-often }.
cold-story-why-aim-denies = { cold-coach-if }, { cold-coach-rival } получит долю { coach-how-often }.
