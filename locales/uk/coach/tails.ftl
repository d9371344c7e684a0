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
tails-story-why-odds = Якщо дограти до кінця, кращий хід виграє близько { $often }% партій, а інший — { $seldom }%.
tails-story-why-guard = Вартового не можна ставити, а { tails-coach-card } більше знадобиться на полюванні.
tails-story-why-pick-steals = { tails-coach-card-first } у руці може вкрасти { tails-story-flames }.
tails-story-why-pick-defends = Рука з { tails-coach-card-with } краще захищає: вас обкрадають приблизно в { $seldom }% таких полювань, а не в { $often }%.
tails-story-why-pick-wins = Рука з { tails-coach-card-with } виграє це полювання приблизно в { $often }% випадків, а не в { $seldom }%.
tails-story-why-pick-joker = Джокер підходить після будь-якого числа й краде як наступне, тож дістає до більшої кількості вогнищ.
tails-story-why-pick-last = Це останній раунд, і якщо виграти його { tails-coach-card-with }, попереду вас не буде нікого.
tails-story-why-wins-game = { tails-coach-card-first } виграє всю гру: відповісти не може ніхто.
tails-story-why-saves = Поточна ставка от-от украде у вас { tails-story-flames }, а { tails-coach-card } її перебиває.
tails-story-why-steals-surely = { tails-coach-card-first } краде { tails-story-flames }, і відповісти не може ніхто.
tails-story-why-steals = { tails-coach-card-first } краде { tails-story-flames }, якщо ніхто не переб’є.
tails-story-why-takes-surely = { tails-coach-card-first } виграє { tails-story-flames }, і відповісти не може ніхто.
tails-story-why-stops = { $name } от-от забере { tails-story-flames }, а { tails-coach-card } перебиває цю ставку.
tails-story-why-opens-way =
    { tails-coach-card-first } відкриває шлях { $number ->
        [0] джокерові
       *[other] числу { $number }
    }, а це загроза втратити { tails-story-flames }.
tails-story-why-already-ahead = Якщо ставок більше не буде, ви виграєте з відривом у { tails-story-flames }, а ставка лише подовжує полювання.
tails-story-why-waits = Якщо притримати { tails-coach-card-object }, це полювання ваше приблизно в { $often }% випадків, а не в { $seldom }%.
tails-story-why-wins-round = Якщо зараз поставити { tails-coach-card-object }, це полювання ваше приблизно в { $often }% випадків, а не в { $seldom }%.
tails-story-why-safer-bid = Якщо поставити { tails-coach-card-object }, вас обкрадуть приблизно в { $seldom }% випадків, а не в { $often }%.
tails-story-why-safer-pass = { tails-coach-card-first } подовжує полювання: тоді вас обкрадуть приблизно в { $often }% випадків, а після пасу — у { $seldom }%.
tails-story-why-joker-stands = На джокера не можна покласти джокера, тож перебити його важче, ніж { tails-coach-card-object }.
tails-story-why-feeds = { tails-coach-card-first } дає суперникам дотягнутися до більшої крадіжки.
tails-story-why-keep-joker-last = Якщо поставити джокера зараз, його не буде в останньому раунді, де він найпотрібніший.
tails-story-why-wasted = { tails-coach-card-first } навряд чи встоїть, а перебита карта наступного раунду відпочиває.
tails-story-why-winner-opens = Переможець цього раунду починає наступний, а ваш джокер, який може вкрасти { tails-story-flames }, не може бути першою ставкою.
tails-story-why-pick-quiet = Якщо не брати { tails-coach-card-object }, ви рідше ставите, і вас обкрадають приблизно в { $seldom }% випадків, а не в { $often }%.
tails-story-why-keep-to-win = Якщо зберегти { tails-coach-card-object }, наступний раунд ваш приблизно в { $often }% випадків, а не в { $seldom }%.
tails-story-why-keep-to-defend = Якщо зберегти { tails-coach-card-object }, наступного раунду вас обкрадуть приблизно в { $seldom }% випадків, а не в { $often }%.
tails-story-why-sets-up = Якщо зараз поставити { tails-coach-card-object }, наступний раунд ваш приблизно в { $often }% випадків, а не в { $seldom }%.
tails-story-why-keep-joker = Джокер більше знадобиться згодом: після ставки він наступного раунду відпочиває або вартує.
tails-story-why-stolen-later = Вогники, виграні тут { tails-coach-card-with }, згодом крадуть приблизно в { $often }% випадків.
tails-story-why-keep-card = { tails-coach-card-first } може вкрасти { tails-story-flames } згодом, а перебита зараз наступного раунду відпочиватиме.
