story-seat = Player { $number }
story-scores = Scores: { $scores }.
story-unfinished = The record ends here, before the game does.
story-winners =
    { $count ->
        [0] Nobody wins.
        [one] { $names } wins.
       *[other] A shared win: { $names }.
    }
