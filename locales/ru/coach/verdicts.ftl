coach-verdict-no_choices = В этой игре вам не пришлось ничего выбирать.
coach-verdict-flawless = Хорошая игра: явных ошибок тренер не видит.
coach-verdict-flawless_loss = Хорошая игра, хоть и без победы: явных ошибок тренер не видит.
coach-verdict-good = Хорошая игра: поправить можно разве что мелочи.
coach-verdict-one_mistake = Одно решение в раунде { $round } обошлось вам дороже, чем все остальные вместе.
coach-verdict-mistakes = Несколько решений снизили ваши шансы, и сильнее всего — решение в раунде { $round }.

# How often something happens after the better of two moves, and after the worse. The figures are in tens.
coach-better-often =
    { $better ->
        [0] очень редко
        [100] почти всегда
       *[other] примерно в { $better }% случаев
    }
coach-worse-often =
    { $worse ->
        [0] очень редко
        [100] почти всегда
       *[other] примерно в { $worse }% случаев
    }
coach-how-often = { coach-better-often }, а иначе — { coach-worse-often }
