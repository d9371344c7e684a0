cold-name = Холодные игры
cold-pitch = Цельтесь, блефуйте, делите очки. Три заморозки — и вы вне игры.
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

## The rules. † follows what the published description does not say.

cold-rule-1-title = Цель игры.
cold-rule-1 = 3–6 игроков†, 8 раундов. Побеждает уцелевший с наибольшей суммой победных очков; при равенстве — тот, у кого меньше заморозок†. У вас 3 карты «Атака» и 5 «Атаки нет»†, по одной на раунд.
cold-rule-2-title = Прицел.
cold-rule-2 = В ряд ложатся шесть карт† по 5, 10 или 20 очков†. Положите карту рубашкой вверх и наведите волшебную палочку на соперника. Все палочки открываются разом.
cold-rule-3-title = Сражаться или сдаться.
cold-rule-3 = Кто сдаётся, тот в безопасности, но без доли. Если сдаётся ваша цель, ваша карта сбрасывается закрытой, и вы тоже без доли (есть режим†, где доля остаётся).
cold-rule-4-title = Поединок.
cold-rule-4 = Остальные карты открываются. Каждая «Атака»† ранит цель: та берёт карту заморозки и остаётся без доли. Три заморозки — и вы вне игры†. Когда игроков меньше двух, игра заканчивается†.
cold-rule-5-title = Делёжка.
cold-rule-5 = По часовой стрелке, начиная с Главного распорядителя, участники делёжки берут по карте, а остальные сбрасываются† (есть режим†, где разбирают весь ряд). Кто-то один может вместо очков стать распорядителем, чтобы дальше выбирать первым.
