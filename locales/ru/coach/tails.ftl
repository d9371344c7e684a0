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
tails-story-why-odds = Если доиграть до конца, лучший ход выигрывает около { $often }% партий, а другой — { $seldom }%.
tails-story-why-guard = Стража нельзя ставить, а { tails-coach-card } нужнее на охоте.
tails-story-why-pick-steals = { tails-coach-card-first } в руке может украсть { tails-story-flames }.
tails-story-why-pick-defends = Рука с { tails-coach-card-with } лучше защищает: вас обкрадывают примерно в { $seldom }% случаев, а не в { $often }%.
tails-story-why-pick-wins = Рука с { tails-coach-card-with } выигрывает эту охоту примерно в { $often }% случаев, а не в { $seldom }%.
tails-story-why-pick-joker = Джокер подходит после любого числа и крадёт как следующее, поэтому достаёт до большего числа костров.
tails-story-why-pick-last = Это последний раунд, и если выиграть его { tails-coach-card-with }, впереди вас не будет никого.
tails-story-why-wins-game = { tails-coach-card-first } выигрывает всю игру: ответить не может никто.
tails-story-why-saves = Текущая ставка вот-вот украдёт у вас { tails-story-flames }, а { tails-coach-card } её перебивает.
tails-story-why-steals-surely = { tails-coach-card-first } крадёт { tails-story-flames }, и ответить не может никто.
tails-story-why-steals = { tails-coach-card-first } крадёт { tails-story-flames }, если никто не перебьёт.
tails-story-why-takes-surely = { tails-coach-card-first } выигрывает { tails-story-flames }, и ответить не может никто.
tails-story-why-stops = { $name } вот-вот заберёт { tails-story-flames }, а { tails-coach-card } перебивает эту ставку.
tails-story-why-opens-way =
    { tails-coach-card-first } открывает дорогу { $number ->
        [0] джокеру
       *[other] числу { $number }
    }, а это угроза потерять { tails-story-flames }.
tails-story-why-already-ahead = Если ставок больше не будет, вы выиграете с отрывом в { tails-story-flames }, а ставка только продлевает охоту.
tails-story-why-waits = Если придержать { tails-coach-card-object }, эта охота ваша примерно в { $often }% случаев, а не в { $seldom }%.
tails-story-why-wins-round = Если сейчас поставить { tails-coach-card-object }, эта охота ваша примерно в { $often }% случаев, а не в { $seldom }%.
tails-story-why-safer-bid = Если поставить { tails-coach-card-object }, вас обкрадут примерно в { $seldom }% случаев, а не в { $often }%.
tails-story-why-safer-pass = { tails-coach-card-first } продлевает охоту: тогда вас обкрадут примерно в { $often }% случаев, а после паса — в { $seldom }%.
tails-story-why-joker-stands = На джокера нельзя положить джокера, поэтому перебить его труднее, чем { tails-coach-card-object }.
tails-story-why-feeds = { tails-coach-card-first } даёт соперникам дотянуться до более крупной кражи.
tails-story-why-keep-joker-last = Если поставить джокера сейчас, его не будет в последнем раунде, где он нужнее всего.
tails-story-why-wasted = { tails-coach-card-first } вряд ли устоит, а перебитая карта в следующем раунде отдыхает.
tails-story-why-winner-opens = Победитель этого раунда начинает следующий, а ваш джокер, который может украсть { tails-story-flames }, не может быть первой ставкой.
tails-story-why-pick-quiet = Если не брать { tails-coach-card-object }, вы реже ставите, и вас обкрадывают примерно в { $seldom }% случаев, а не в { $often }%.
tails-story-why-keep-to-win = Если сберечь { tails-coach-card-object }, следующий раунд ваш примерно в { $often }% случаев, а не в { $seldom }%.
tails-story-why-keep-to-defend = Если сберечь { tails-coach-card-object }, в следующем раунде вас обкрадут примерно в { $seldom }% случаев, а не в { $often }%.
tails-story-why-sets-up = Если сейчас поставить { tails-coach-card-object }, следующий раунд ваш примерно в { $often }% случаев, а не в { $seldom }%.
tails-story-why-keep-joker = Джокер нужнее потом: после ставки он в следующем раунде отдыхает или сторожит.
tails-story-why-stolen-later = Огоньки, выигранные здесь { tails-coach-card-with }, потом крадут примерно в { $often }% случаев.
tails-story-why-keep-card = { tails-coach-card-first } может украсть { tails-story-flames } позже, а перебитая сейчас в следующем раунде будет отдыхать.
