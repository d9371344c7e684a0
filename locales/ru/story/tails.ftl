tails-story-flames =
    { $count ->
        [one] { $count } огонёк
        [few] { $count } огонька
       *[other] { $count } огоньков
    }
tails-story-rival = Плут
tails-story-guard = { $name } выбирает стража: { $card }.
tails-story-guards-clash = Стражи совпали. Выбирают ещё раз: { $names }.
tails-story-round = Раунд { $round }. Начальная ставка — { $opening }, приз — { tails-story-flames }.
tails-story-pick = { $name } берёт на охоту { $cards }.
tails-story-bid = { $name } ставит { $value }.
tails-story-joker = { $name } ставит джокера как { $value }.
tails-story-pass = { $name } пасует.
tails-story-trickster-drew = Плут открывает { $card }.
tails-story-opening-moved = Все спасовали, поэтому начальная ставка теперь { $opening }.
tails-story-won = { $name } выигрывает { tails-story-flames }.
tails-story-won-as = { $name } выигрывает { tails-story-flames } джокером, который стал числом { $value }.
tails-story-steal = { $name } крадёт { tails-story-flames }. Кого обокрали: { $names }.
tails-story-iguana-kept = Карта остаётся у игуаны.
tails-story-best-steal = Самая крупная кража: в раунде { $round } { $name } забирает { tails-story-flames }. Кого обокрали: { $names }.
