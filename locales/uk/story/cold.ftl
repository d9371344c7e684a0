cold-story-round = Раунд { $round }. У ряду: { $row }.
cold-story-aim-attack = { $name } кладе «Атаку». Ціль — { $target }.
cold-story-aim-blank = { $name } кладе карту «Атаки немає». Ціль — { $target }.
cold-story-fight = { $name } бере участь у двобої.
cold-story-surrender = { $name } здається.
cold-story-hit = { $name } влучає: { $target } бере карту замороження.
cold-story-sharers = Частку мають: { $names }.
cold-story-no-sharers = Частки не має ніхто.
cold-story-frozen-out = { $name } замерзає й вибуває.
cold-story-took = { $name } бере { $count } балів.
cold-story-steward = { $name } отримує карту розпорядника.
cold-story-best-bluff = Найзухваліший блеф: у раунді { $round } { $name } цілиться без атаки, а { $target } здається.
cold-story-best-stand =
    Найміцніші нерви: у раунді { $round } { $name } не здається під прицілом { $count ->
        [one] { $count } палички
       *[other] { $count } паличок
    } і уникає поранення.
