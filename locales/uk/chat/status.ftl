chat-command-status = Хто грає, збої та технічні роботи

owner-status-title = 📊 Сьогодні · 7 днів · 30 днів
owner-digest-title = 📊 Тиждень { $days } · попередній тиждень
owner-figure-games = Зіграно ігор
owner-figure-people = Людей
owner-figure-came_back = З них повернулося
owner-figure-groups = Груп
owner-figure-abandoned = Покинутих столів
owner-figure-faults = Збоїв
owner-status-doors = Чим закінчувалися ігри, { $days }
owner-status-faults = Найчастіші збої, { $days }

owner-door-group = У групах
owner-door-inline = В інлайн-режимі та за згадкою
owner-door-private = В особистих чатах
owner-door-app = У застосунку
owner-door-ladder = «Грати зараз»
owner-door-queue = «Знайти гравців»
owner-door-tournament = На турнірах
owner-door-daily = Роздача дня
owner-door-retry = Перегравання з розбору

owner-ending-finished = дограли — { $count }
owner-ending-finished_without_somebody = дограли не всі — { $count }
owner-ending-nobody_came = ніхто не приєднався — { $count }
owner-ending-never_started = зібралися, але не почали — { $count }
owner-ending-stopped_early = зупинили на початку — { $count }
owner-ending-stopped_late = зупинили пізніше — { $count }
owner-ending-left_early = усі пішли на початку — { $count }
owner-ending-left_late = усі пішли пізніше — { $count }

owner-key-refresh = 🔄 Оновити
owner-key-digest_on = 📬 Надсилати підсумки тижня
owner-key-digest_off = 🔕 Не надсилати підсумків тижня
owner-done-refresh = Оновлено.
owner-done-digest_on = Підсумки надходитимуть щопонеділка.
owner-done-digest_off = Підсумків більше не буде.
