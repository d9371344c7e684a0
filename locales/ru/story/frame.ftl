story-seat = Игрок { $number }
story-scores = Счёт: { $scores }.
story-unfinished = Здесь запись обрывается, хотя игра ещё не окончена.
story-winners =
    { $count ->
        [0] Победителя нет.
        [one] Побеждает { $names }.
       *[other] Общая победа: { $names }.
    }
