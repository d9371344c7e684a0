tails-name = Жар-хвостики
tails-pitch = Перебивайте ставки и крадите костры. Соберите больше всех огоньков.
tails-trickster = Плут

tails-option-bidding = Ставки
tails-option-bidding-raise = Обычные ставки
tails-option-bidding-raise-hint = Ставку перебивает любая старшая карта.
tails-option-bidding-exact = Точные ставки
tails-option-bidding-exact-hint = Ставят ровно на 1 больше, а после 9 идёт 1.
tails-option-trickster = Плут
tails-option-trickster-false = Без Плута
tails-option-trickster-false-hint = Ставки делают только игроки.
tails-option-trickster-true = С Плутом
tails-option-trickster-true-hint = Он тоже ставит и крадёт, но победить не может. Для двух или трёх игроков.
tails-option-joker = Джокер
tails-option-joker-own = Джокер против джокеров
tails-option-joker-own-hint = Крадёт только у джокеров, и украсть у него может только джокер.
tails-option-joker-number = Джокер как число
tails-option-joker-number-hint = Крадёт и стережёт как то число, которое он заменил.
tails-option-joker-chain = Джокер на джокера
tails-option-joker-chain-hint = Крадёт и стережёт как то число, которое он заменил, и может перебить другого джокера.

tails-rule-set-rulebook = Подходит любая старшая карта: игра с крутыми поворотами.
tails-rule-set-club = Ставка ровно на 1 больше, а джокер становится этим числом: борьба упорнее.
tails-rules-advice = Вдвоём или втроём борьба упорнее с Плутом или по клубным правилам.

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

tails-why-too_low = Нужна карта постарше.
tails-why-not_exact = Эта карта не подходит: нужно точное число.
tails-why-joker_opens = Джокер не может быть первой ставкой.
tails-why-joker_follows_joker = Джокер не перебивает джокера.
tails-why-joker_guards = Джокер не может стеречь первый костёр.
tails-why-guard_taken = Это число уже стережёт чей-то костёр.
tails-why-guarding = Эта карта стережёт ваш костёр.
tails-why-resting = Эта карта отдыхает в этом раунде.
tails-why-already_bid = Эта карта уже сыграна.
tails-why-in_den = Эта карта осталась в логове на весь раунд.
tails-why-no_such_card = Такой карты нет.
tails-why-pick_size = Выберите три разные карты или все, что есть.
