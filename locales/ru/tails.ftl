tails-name = Жар-хвостики
tails-pitch = Перебивайте ставки и крадите костры. Побеждает тот, у кого больше огоньков.
tails-trickster = Плут

tails-option-bidding = Ставки
tails-option-bidding-raise = Любая ставка выше
tails-option-bidding-raise-hint = Ставку перебивает любая карта выше.
tails-option-bidding-exact = Ровно на один выше
tails-option-bidding-exact-hint = После 9 идёт 1. Советуем, если вас трое или больше.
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
tails-why-not_exact = Подходит только точное число.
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
