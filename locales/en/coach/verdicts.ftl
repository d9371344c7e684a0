coach-verdict-no_choices = You had no choice to make in this game.
coach-verdict-flawless = A good game: the coach finds no clear mistake in it.
coach-verdict-flawless_loss = A good game, though not a win: the coach finds no clear mistake in it.
coach-verdict-good = A good game, with only a little to mend.
coach-verdict-one_mistake = One decision, in round { $round }, cost more than all the others together.
coach-verdict-mistakes = A few decisions cost you chances, most of all one in round { $round }.
