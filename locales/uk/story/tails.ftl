tails-story-flames =
    { $count ->
        [one] { $count } вогник
        [few] { $count } вогники
       *[other] { $count } вогників
    }
tails-story-rival = Пройдисвіт
tails-story-guard = { $name } обирає вартового: { $card }.
tails-story-guards-clash = Вартові збіглися. Обирають ще раз: { $names }.
tails-story-round = Раунд { $round }. Початкова ставка — { $opening }, приз — { tails-story-flames }.
tails-story-pick = { $name } бере на полювання { $cards }.
tails-story-bid = { $name } ставить { $value }.
tails-story-joker = { $name } ставить джокера як { $value }.
tails-story-pass = { $name } пасує.
tails-story-trickster-drew = Пройдисвіт відкриває { $card }.
tails-story-opening-moved = Усі пасують, тож початкова ставка тепер — { $opening }.
tails-story-won = { $name } виграє { tails-story-flames }.
tails-story-won-as = { $name } виграє { tails-story-flames } джокером, що став числом { $value }.
tails-story-steal = { $name } краде { tails-story-flames }. Хто втрачає вогнище: { $names }.
tails-story-iguana-kept = Карта лишається в ігуани.
tails-story-best-steal = Найбільша крадіжка: у раунді { $round } { $name } забирає { tails-story-flames }. Хто втрачає вогнище: { $names }.
