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
cold-story-why-share = Поединок даёт долю примерно в { $better }% случаев, а кто сдаётся, не получает ничего.
cold-story-why-attack-lands = { $name } пострадает от вашей «Атаки» примерно в { $better }% случаев, а если сдаться, она пропадёт.
cold-story-why-frozen-out = Поединок выводит вас из игры примерно в { $worse }% случаев, а если сдаться, вам ничто не грозит.
cold-story-why-hit = В поединке вас ранят примерно в { $worse }% случаев, а если сдаться, вам ничто не грозит.
cold-story-why-denies = { $name } целится в вас и получит долю примерно в { $worse }% случаев, если вы пойдёте на поединок. Если сдаться — не получит.
cold-story-why-aim-stands = Под вашим прицелом { $other } сдаётся примерно в { $worse }% случаев, и тогда вы без доли, а { $name } — в { $better }%.

# These compare two aims, and begin by naming the better.
cold-coach-if =
    { $card ->
        [attack] Если цель вашей «Атаки» — { $name }
       *[blank] Если цель вашего блефа — { $name }
    }
cold-coach-how-often = примерно в { $better }% случаев, а не в { $worse }%
cold-story-why-aim-shares = { cold-coach-if }, вы получите долю { cold-coach-how-often }.
cold-story-why-aim-safer = { cold-coach-if }, вас ранят { cold-coach-how-often }.
cold-story-why-aim-hits = { cold-coach-if }, в этом раунде этот соперник получит карту заморозки { cold-coach-how-often }.
cold-story-why-aim-finishes = { cold-coach-if }, в этом раунде { $other } выйдет из игры { cold-coach-how-often }.
cold-story-why-aim-denies = { cold-coach-if }, { $other } получит долю { cold-coach-how-often }.
