tails-name = Жар-хвостики
tails-pitch = Перебивайте ставки й крадіть вогнища. У кого більше вогників — перемагає.
tails-trickster = Пройдисвіт

tails-option-bidding = Ставки
tails-option-bidding-raise = Звичайні ставки
tails-option-bidding-raise-hint = Ставку перебиває будь-яка вища карта.
tails-option-bidding-exact = Точні ставки
tails-option-bidding-exact-hint = Рівно на один вище, після 9 іде 1. Радимо, якщо вас троє чи більше.
tails-option-trickster = Пройдисвіт
tails-option-trickster-false = Без Пройдисвіта
tails-option-trickster-false-hint = Ставки роблять лише гравці.
tails-option-trickster-true = Із Пройдисвітом
tails-option-trickster-true-hint = Він теж ставить і краде, але перемогти не може. Для двох або трьох гравців.

tails-look-0 = Червоний
tails-look-1 = Синій
tails-look-2 = Зелений
tails-look-3 = Жовтий
tails-look-4 = Фіолетовий
tails-look-5 = Помаранчевий

tails-computer-0 = Жаринка
tails-computer-1 = Димок
tails-computer-2 = Хмизик
tails-computer-3 = Іскорка
tails-computer-4 = Сутінок
tails-computer-5 = Рудько

tails-why-too_low = Ця карта замала.
tails-why-not_exact = Ця карта не підходить: потрібне точне число.
tails-why-joker_opens = Джокер не може бути першою ставкою.
tails-why-joker_follows_joker = Джокер не перебиває джокера.
tails-why-joker_guards = Джокер не може стерегти перше вогнище.
tails-why-guard_taken = Це число вже стереже чиєсь вогнище.
tails-why-guarding = Ця карта стереже ваше вогнище.
tails-why-resting = Ця карта відпочиває в цьому раунді.
tails-why-already_bid = Цю карту вже зіграно.
tails-why-in_den = У цьому раунді ця карта в лігві.
tails-why-no_such_card = Такої карти немає.
tails-why-pick_size = Оберіть три різні карти або всі, що є.

## The rules. † follows what the published description does not say.

tails-rule-1-title = Мета.
tails-rule-1 = 2–6 гравців†, 9 раундів†. Перемагає той, у кого найбільше вогників; за нічиєї перемога спільна†. У вас є опосуми від 1 до 9† і джокер «+1».
tails-rule-2-title = Вартовий.
tails-rule-2 = Оберіть число, яке стерегтиме ваше перше вогнище на 1 вогник†. Якщо числа збіглися, хто далі в черзі, обирає знову†. Вартовими не ходять.
tails-rule-3-title = Вибір.
tails-rule-3 = Карта ігуани показує початкову ставку і приз: 2–4 вогники†. Таємно оберіть три карти.
tails-rule-4-title = Полювання.
tails-rule-4 = По черзі перебивайте ставку або пасуйте; після пасу ще можна поставити. Точні ставки† зростають рівно на один, а після 9 іде 1. Джокер — це остання ставка плюс один†, але ним не починають і не перебивають джокера†. Коло без ставок зсуває початкову ставку; після трьох таких кіл карта лишається в ігуани†.
tails-rule-5-title = Крадіжка.
tails-rule-5 = Ставка, яку ніхто не перебив, бере приз і краде всі вогнища з таким самим вартовим (джокер — лише в джокерів†). Ця карта стереже все здобуте, а ви стаєте першим гравцем. Перебиті карти відпочивають один раунд.
tails-rule-6-title = Пройдисвіт.
tails-rule-6 = Режим для 2–3 гравців. Він ходить останнім у колі†: ставить верхню карту резерву, а якщо не може — відкриває нову. Усе, що він виграє, вибуває з гри.
