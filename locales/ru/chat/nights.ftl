## The card

chat-night-title = 📅 Еженедельный вечер
chat-night-tournament = 🏟 Еженедельный вечер · { $game }
chat-night-every =
    { $weekday ->
        [0] По понедельникам
        [1] По вторникам
        [2] По средам
        [3] По четвергам
        [4] По пятницам
        [5] По субботам
       *[6] По воскресеньям
    }
chat-night-when = { $every } в { $time } ({ $city }).
chat-night-next = Ближайший вечер:
chat-night-opens = Я открою запись в этом чате за день до начала.
chat-night-is-open = Запись уже открыта: /tournament
chat-night-few = Если соберётся четверо или больше, будет турнир. Двое или трое сыграют за обычным столом.
chat-night-skipped = { $date } мы не играем.
chat-night-move = Перенести
chat-night-skip = Пропустить { $date }
chat-night-bring-back = Всё же сыграть { $date }
chat-night-end = 🛑 Прекратить вечера
chat-night-back = ↩️ Назад
chat-night-set = 📅 Назначить еженедельный вечер

## Setting it

chat-night-pitch = Администратор один раз выбирает день и время. Каждую неделю я открываю запись за день до начала, напоминаю участникам и начинаю игры.
chat-night-which-day = В какой день будете играть?
chat-night-which-time = { $every }. Во сколько?
chat-night-which-zone = По времени какого города? Это будет часовой пояс группы.
chat-night-or-type = Или напишите: /tournament по пятницам в 19:00 Киев
chat-night-options = Выберите игру и число туров для всех вечеров.
chat-night-end-question = Прекратить еженедельные вечера насовсем? Если запись уже идёт, она закроется.
chat-night-end-yes = Да, прекратить
chat-night-ended = В этой группе больше нет еженедельного вечера.
chat-night-nobody-came = Три раза подряд никто не пришёл, поэтому я больше не буду открывать запись. Администратор может назначить вечер снова.
chat-night-usage = Укажите день недели и время, а если у группы ещё нет часового пояса, то и столицу: /tournament по пятницам в 19:00 Киев
chat-night-for-groups = Еженедельный вечер назначает администратор в своей группе. Для одного турнира укажите дату: /tournament 26.12 19:00

# Typed words that ask for a weekly night, and those that are passed over beside a day, a time or a city.
chat-night-weekly-words = еженедельно еженедельный каждый каждая каждую каждое неделю
chat-night-small-words = по в во на время

## The night itself

chat-night-call = Для турнира вас слишком мало, поэтому вы играете за обычным столом. Карты уже розданы!
chat-night-too-few = В этот раз игры не будет: не записалось даже двух участников.
chat-tournament-closed-one_table = Четырёх участников не набралось, поэтому вместо турнира — игра за обычным столом.
chat-tournament-closed-skipped = Администратор отменил вечер на этой неделе.
chat-tournament-closed-missed = На этой неделе вечера не будет: когда он должен был начаться, я не работал. Извините!

## Refusals

refusal-admins_only-night = Назначать и менять еженедельный вечер могут только администраторы группы. Для одного турнира укажите дату: /tournament 26.12 19:00
refusal-bad_time-night_day = В какой день недели? Например: /tournament по пятницам в 19:00 Киев
refusal-bad_time-night_time = Во сколько? Например: /tournament по пятницам в 19:00 Киев
refusal-bad_time-night_zone = Я не знаю часового пояса этой группы. Добавьте столицу, например: /tournament по пятницам в 19:00 Киев
refusal-wrong_status-no_night = В этой группе нет еженедельного вечера.
refusal-wrong_status-other_night = Эта кнопка устарела. Чтобы увидеть ближайший вечер, отправьте /tournament еженедельно
