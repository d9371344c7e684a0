cold-story-round = Раунд { $round }. В ряду: { $row }.
cold-story-aim-attack = { $name } кладёт карту «Атака». Цель — { $target }.
cold-story-aim-blank = { $name } кладёт карту «Атаки нет». Цель — { $target }.
cold-story-fight = { $name } сражается.
cold-story-surrender = { $name } сдаётся.
cold-story-hit = { $name } попадает: { $target } получает карту заморозки.
cold-story-sharers = В делёжке: { $names }.
cold-story-no-sharers = Доли нет ни у кого.
cold-story-frozen-out = { $name } замерзает и выбывает.
cold-story-took = { $name } берёт { $count } очков.
cold-story-steward = { $name } получает карту распорядителя.
cold-story-best-bluff = Самый дерзкий блеф: в раунде { $round } { $name } целится с картой «Атаки нет», а { $target } сдаётся.
cold-story-best-stand =
    Самые крепкие нервы: в раунде { $round } { $name } не сдаётся под прицелом { $count ->
        [one] { $count } палочки
       *[other] { $count } палочек
    } и обходится без ранений.
