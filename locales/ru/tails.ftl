tails-name = Жар-хвостики
tails-pitch = Перебивайте ставки и крадите костры. У кого больше огоньков — побеждает.
tails-trickster = Плут

tails-option-bidding = Ставки
tails-option-bidding-raise = Обычные ставки
tails-option-bidding-raise-hint = Ставку перебивает любая более высокая карта.
tails-option-bidding-exact = Точные ставки
tails-option-bidding-exact-hint = Ровно на один выше, после 9 идёт 1. Советуем, если вас трое или больше.
tails-option-trickster = Плут
tails-option-trickster-false = Без Плута
tails-option-trickster-false-hint = Ставки делают только игроки.
tails-option-trickster-true = С Плутом
tails-option-trickster-true-hint = Он тоже ставит и крадёт, но победить не может. Для двух или трёх игроков.

tails-look-0 = Красный
tails-look-1 = Синий
tails-look-2 = Зелёный
tails-look-3 = Жёлтый
tails-look-4 = Фиолетовый
tails-look-5 = Оранжевый

tails-computer-0 = Уголёк
tails-computer-1 = Дымок
tails-computer-2 = Сучок
tails-computer-3 = Искорка
tails-computer-4 = Сумрак
tails-computer-5 = Рыжик

tails-why-too_low = Эта карта слишком мала.
tails-why-not_exact = Эта карта не подходит: нужно точное число.
tails-why-joker_opens = Джокер не может быть первой ставкой.
tails-why-joker_follows_joker = Джокер не перебивает джокера.
tails-why-joker_guards = Джокер не может стеречь первый костёр.
tails-why-guard_taken = Это число уже стережёт чей-то костёр.
tails-why-guarding = Эта карта стережёт ваш костёр.
tails-why-resting = Эта карта отдыхает в этом раунде.
tails-why-already_bid = Эта карта уже сыграна.
tails-why-in_den = В этом раунде эта карта в логове.
tails-why-no_such_card = Такой карты нет.
tails-why-pick_size = Выберите три разные карты или все, что есть.

## The rules. † follows what the published description does not say.

tails-rule-1-title = Цель игры.
tails-rule-1 = 2–6 игроков†, 9 раундов†. Побеждает тот, у кого больше всех огоньков; при ничьей победа общая†. У вас есть опоссумы от 1 до 9† и джокер «+1».
tails-rule-2-title = Страж.
tails-rule-2 = Выберите число, которое будет стеречь ваш первый костёр в 1 огонёк†. Если числа совпали, кто дальше в очереди, выбирает заново†. Стражами не ходят.
tails-rule-3-title = Выбор.
tails-rule-3 = Карта игуаны показывает начальную ставку и приз: 2–4 огонька†. Тайно выберите три карты.
tails-rule-4-title = Охота.
tails-rule-4 = По очереди перебивайте ставку или пасуйте; после паса ещё можно поставить. Точные ставки† растут ровно на один, а после 9 идёт 1. Джокер — это последняя ставка плюс один†, но им не начинают и не перебивают джокера†. Круг без ставок сдвигает начальную ставку; после трёх таких кругов карта остаётся у игуаны†.
tails-rule-5-title = Кража.
tails-rule-5 = Ставка, которую никто не перебил, берёт приз и крадёт все костры с таким же стражем (джокер — только у джокеров†). Эта карта стережёт всё добытое, а вы становитесь первым игроком. Перебитые карты отдыхают один раунд.
tails-rule-6-title = Плут.
tails-rule-6 = Режим для 2–3 игроков. Он ходит последним в круге†: ставит верхнюю карту резерва, а если не может — открывает новую. Всё, что он выигрывает, уходит из игры.
