coach-verdict-no_choices = You had no choice to make in this game.
coach-verdict-flawless = A good game: the coach finds no clear mistake in it.
coach-verdict-flawless_loss = A good game, though not a win: the coach finds no clear mistake in it.
coach-verdict-good = A good game, with only a little to mend.
coach-verdict-one_mistake = One decision, in round { $round }, cost more than all the others together.
coach-verdict-mistakes = A few decisions cost you chances, most of all one in round { $round }.

# How often something happens after the better of two moves, and after the worse. The figures are in tens.
coach-better-often =
    { $better ->
        [0] very seldom
        [100] nearly every time
       *[other] about { $better }% of the time
    }
coach-worse-often =
    { $worse ->
        [0] very seldom
        [100] nearly every time
       *[other] about { $worse }% of the time
    }
coach-how-often = { coach-better-often }, and otherwise { coach-worse-often }
