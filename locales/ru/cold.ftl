cold-name = Холодные игры
cold-pitch = Цельтесь, блефуйте, делите очки. Три карты заморозки — и вы вне игры.
cold-card-attack = Атака
cold-card-blank = Атаки нет
cold-fight = Участвую в поединке!
cold-surrender = Сдаюсь!
cold-steward = Главный распорядитель

cold-option-forfeit = Если цель сдаётся
cold-option-forfeit-true = Доля сгорает
cold-option-forfeit-true-hint = Если ваша цель сдаётся, вы тоже без доли.
cold-option-forfeit-false = Доля остаётся
cold-option-forfeit-false-hint = Если ваша цель сдаётся, вы всё равно в доле.
cold-option-sharing = Делёжка
cold-option-sharing-once = По одной карте
cold-option-sharing-once-hint = Каждый участник делёжки берёт одну карту.
cold-option-sharing-all = Весь ряд
cold-option-sharing-all-hint = Карты берут по кругу, пока ряд не кончится. На кону больше.

cold-rule-set-rulebook = Каждый берёт по карте, но если ваша цель сдаётся, вы без доли.
cold-rule-set-club = Делят весь ряд, а доля остаётся, даже если цель сдаётся: меньше ничьих.

cold-look-0 = Дед Мороз
cold-look-1 = Снегурочка
cold-look-2 = Эльф
cold-look-3 = Олень
cold-look-4 = Пингвин
cold-look-5 = Снеговик

cold-computer-0 = Морозко
cold-computer-1 = Снежинка
cold-computer-2 = Бубенчик
cold-computer-3 = Рожок
cold-computer-4 = Сосулька
cold-computer-5 = Морковка

cold-why-own_target = В себя целиться нельзя.
cold-why-no_such_target = Такого игрока нет.
cold-why-target_out = Этот игрок вне игры.
cold-why-no_attacks = Карты «Атака» закончились.
cold-why-no_blanks = Карты «Атаки нет» закончились.
cold-why-not_in_row = Такой карты в ряду нет.
cold-why-steward_taken = Карту распорядителя в этом раунде уже забрали.
