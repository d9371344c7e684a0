tails-name = Жар-хвостики
tails-pitch = Перебивайте ставки й крадіть вогнища. Зберіть найбільше вогників.
tails-trickster = Пройдисвіт

tails-option-bidding = Ставки
tails-option-bidding-raise = Звичайні ставки
tails-option-bidding-raise-hint = Ставку перебиває будь-яка вища карта.
tails-option-bidding-exact = Точні ставки
tails-option-bidding-exact-hint = Ставте рівно на один вище; після 9 іде 1.
tails-option-trickster = Пройдисвіт
tails-option-trickster-false = Без Пройдисвіта
tails-option-trickster-false-hint = Ставки роблять лише гравці.
tails-option-trickster-true = Із Пройдисвітом
tails-option-trickster-true-hint = Він теж ставить і краде, але перемогти не може. Для двох або трьох гравців.
tails-option-joker = Джокер
tails-option-joker-own = Джокер проти джокерів
tails-option-joker-own-hint = Краде лише в джокерів, і вкрасти в нього може лише джокер.
tails-option-joker-number = Джокер як число
tails-option-joker-number-hint = Краде й стереже як те число, яким його поставлено.
tails-option-joker-chain = Джокер на джокера
tails-option-joker-chain-hint = Краде й стереже як те число, яким його поставлено, і може перебити іншого джокера.

tails-rule-set-rulebook = Ставку перебиває будь-яка вища карта: гра з крутими поворотами.
tails-rule-set-club = Ставте рівно на 1 більше, а джокер стає цим числом: боротьба рівніша.
tails-rules-advice = Удвох чи втрьох боротьба буде рівнішою з Пройдисвітом або за клубними правилами.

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
