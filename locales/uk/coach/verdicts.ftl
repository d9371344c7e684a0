coach-verdict-no_choices = У цій грі вам не довелося нічого обирати.
coach-verdict-flawless = Гарна гра: явних помилок тренер не бачить.
coach-verdict-flawless_loss = Гарна гра, хоч і без перемоги: явних помилок тренер не бачить.
coach-verdict-good = Гарна гра: виправити можна хіба що дрібниці.
coach-verdict-one_mistake = Одне рішення в раунді { $round } зашкодило вам більше, ніж усі інші разом.
coach-verdict-mistakes = Кілька рішень зменшили ваші шанси, а найбільше — рішення в раунді { $round }.

# How often something happens after the better of two moves, and after the worse. The figures are in tens.
coach-better-often =
    { $better ->
        [0] дуже рідко
        [100] майже завжди
       *[other] приблизно в { $better }% випадків
    }
coach-worse-often =
    { $worse ->
        [0] дуже рідко
        [100] майже завжди
       *[other] приблизно в { $worse }% випадків
    }
coach-how-often = { coach-better-often }, а інакше — { coach-worse-often }
