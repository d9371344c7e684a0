story-seat = Гравець { $number }
story-scores = Рахунок: { $scores }.
story-unfinished = Тут запис уривається, хоча гру ще не завершено.
story-winners =
    { $count ->
        [0] Переможця немає.
        [one] Перемагає { $names }.
       *[other] Спільна перемога: { $names }.
    }
