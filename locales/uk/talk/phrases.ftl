tails-say-mine = Цей приз мій.
tails-say-nothing = Цього разу в мене нічого.
tails-say-hands-off = Лапи геть від мого вогнища!
tails-say-leader = Усі на лідера!
tails-say-spare-me = У мене й так ледь жевріє!
tails-say-well-played = Гарний хід.

cold-say-no-bluff = Я не блефую.
cold-say-only-blank = Атаки немає, чесно.
cold-say-give-up = Краще здавайся.
cold-say-not-afraid = Мене не злякаєш.
cold-say-leader = Усі на лідера!
cold-say-truce = Мир?
