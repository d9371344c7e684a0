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
       *[other] картою { $card }
    }

tails-story-move-guard = Вартовий: { $card }
tails-story-move-pick = Узяти на полювання { $cards }
tails-story-move-bid = Поставити { tails-coach-card-object }
tails-story-move-pass = Спасувати
tails-story-why-wins-game = { tails-coach-card-first } виграє всю гру: відповісти не може ніхто.
tails-story-why-steals-surely = { tails-coach-card-first } краде { tails-story-flames }, і відповісти не може ніхто.
tails-story-why-steals = { tails-coach-card-first } краде { tails-story-flames }, якщо ніхто не переб’є.
tails-story-why-takes-surely = { tails-coach-card-first } виграє { tails-story-flames }, і відповісти не може ніхто.
tails-story-why-saves = Поточна ставка вкрала б у вас { tails-story-flames }, а { tails-coach-card } її перебиває.
tails-story-why-already-ahead = Якщо ставок більше не буде, ви виграєте з перевагою в { tails-story-flames }.
tails-story-why-pick-steals = { tails-coach-card-first } може вкрасти { tails-story-flames } і виграє це полювання { coach-better-often }.
tails-story-why-guard = Вартового не можна ставити, а { $card } перебиває більше карт, ніж { $other }.
tails-story-why-guard-hunts = Вартового не можна ставити. Якщо лишити карту { $card } вільною, вона виграє перше полювання { coach-better-often }.

# These compare two moves, and begin by naming the better.
tails-coach-if =
    { $how ->
        [pass] Якщо спасувати
        [guard] Якщо вартує { $card }
        [pick] Якщо взяти набір із { tails-coach-card-with }
       *[bid] Якщо поставити { tails-coach-card-object }
    }
tails-story-why-wins-hunt = { tails-coach-if }, ви виграєте цей раунд { coach-how-often }.
tails-story-why-safer = { tails-coach-if }, цього раунду вас обкрадуть { coach-how-often }.
tails-story-why-steals-more = { tails-coach-if }, цього раунду ви вкрадете вогнище { coach-how-often }.
tails-story-why-wins-high = { tails-coach-if }, ви виграєте числом понад 9 { coach-how-often }. Таке вогнище може вкрасти лише джокер.
tails-story-why-rival-wins = { tails-coach-if }, { $name } виграє цей раунд { coach-how-often }.
tails-story-why-rival-robbed = { tails-coach-if }, цього раунду { $name } втратить вогнище { coach-how-often }.
tails-story-why-keeps =
    { tails-coach-if }, { $kept ->
        [0] джокер
       *[other] карта { $kept }
    } буде у вас наступного раунду { coach-how-often }.
tails-story-why-opens-less = { tails-coach-if }, вам доведеться починати наступне полювання { coach-how-often }.
