tails-say-mine = Этот приз мой.
tails-say-nothing = В этот раз у меня пусто.
tails-say-hands-off = Лапы прочь от моего костра!
tails-say-leader = Все на лидера!
tails-say-spare-me = У меня и так едва тлеет!
tails-say-well-played = Хороший ход.

cold-say-no-bluff = Я не блефую.
cold-say-only-blank = Атаки нет, честно.
cold-say-give-up = Лучше сдавайся.
cold-say-not-afraid = Меня не напугать.
cold-say-leader = Все на лидера!
cold-say-truce = Мир?
