# Card 0 is the joker. The forms are for languages that decline it.
tails-coach-card =
    { $card ->
        [0] джокер
       *[other] карта { $card }
    }
tails-coach-card-first =
    { $card ->
        [0] Джокер
       *[other] Карта { $card }
    }
tails-coach-card-object =
    { $card ->
        [0] джокера
       *[other] { $card }
    }
tails-coach-card-with =
    { $card ->
        [0] джокером
       *[other] картой { $card }
    }

tails-story-move-guard = Страж: { $card }
tails-story-move-pick = Взять на охоту { $cards }
tails-story-move-bid = Поставить { tails-coach-card-object }
tails-story-move-pass = Спасовать
tails-story-why-wins-game = { tails-coach-card-first } выигрывает всю игру: эту ставку никто не перебьёт.
tails-story-why-steals-surely = { tails-coach-card-first } крадёт { tails-story-flames }, и эту ставку никто не перебьёт.
tails-story-why-steals = { tails-coach-card-first } крадёт { tails-story-flames }, если никто не перебьёт.
tails-story-why-takes-surely = { tails-coach-card-first } выигрывает { tails-story-flames }, и эту ставку никто не перебьёт.
tails-story-why-saves = Текущая ставка украла бы у вас { tails-story-flames }, а { tails-coach-card } её перебивает.
tails-story-why-already-ahead = Если ставок больше не будет, вы выиграете с отрывом в { tails-story-flames }.
tails-story-why-pick-steals = { tails-coach-card-first } может украсть { tails-story-flames } и выигрывает эту охоту { coach-better-often }.
tails-story-why-guard = Стража нельзя ставить, а { $card } перебивает больше карт, чем { $other }.
tails-story-why-guard-hunts = Стража нельзя ставить. Если оставить карту { $card } свободной, она выиграет первую охоту { coach-better-often }.

# These compare two moves, and begin by naming the better.
tails-coach-if =
    { $how ->
        [pass] Если спасовать
        [guard] Если на страже { $card }
        [pick] Если пойти на охоту с { tails-coach-card-with }
       *[bid] Если поставить { tails-coach-card-object }
    }
tails-story-why-wins-hunt = { tails-coach-if }, вы выиграете этот раунд { coach-how-often }.
tails-story-why-safer = { tails-coach-if }, в этом раунде вас обкрадут { coach-how-often }.
tails-story-why-steals-more = { tails-coach-if }, в этом раунде вы украдёте костёр { coach-how-often }.
tails-story-why-wins-high = { tails-coach-if }, вы выиграете числом больше 9 { coach-how-often }. Такой костёр может украсть только джокер.
tails-story-why-rival-wins = { tails-coach-if }, { $name } выиграет этот раунд { coach-how-often }.
tails-story-why-rival-robbed = { tails-coach-if }, в этом раунде { $name } потеряет костёр { coach-how-often }.
tails-story-why-keeps =
    { tails-coach-if }, { $kept ->
        [0] джокер
       *[other] карта { $kept }
    } будет у вас в следующем раунде { coach-how-often }.
tails-story-why-opens-less = { tails-coach-if }, вам придётся начинать следующую охоту { coach-how-often }.
