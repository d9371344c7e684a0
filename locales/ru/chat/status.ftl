chat-command-status = Кто играет, сбои и технические работы

owner-status-title = 📊 Сегодня · 7 дней · 30 дней
owner-digest-title = 📊 Неделя { $days } · предыдущая неделя
owner-figure-games = Сыграно игр
owner-figure-people = Людей
owner-figure-came_back = Из них вернулось
owner-figure-groups = Групп
owner-figure-abandoned = Брошенных столов
owner-figure-faults = Сбоев
owner-status-doors = Чем заканчивались игры, { $days }
owner-status-faults = Самые частые сбои, { $days }

owner-door-group = В группах
owner-door-inline = В инлайн-режиме и по упоминанию
owner-door-private = В личных чатах
owner-door-app = В приложении
owner-door-ladder = «Играть сейчас»
owner-door-queue = «Найти игроков»
owner-door-tournament = На турнирах
owner-door-daily = Раздача дня
owner-door-retry = Переигровки из разбора

owner-ending-finished = доиграли — { $count }
owner-ending-finished_without_somebody = доиграли не все — { $count }
owner-ending-nobody_came = никто не присоединился — { $count }
owner-ending-never_started = собрались, но не начали — { $count }
owner-ending-stopped_early = остановили в начале — { $count }
owner-ending-stopped_late = остановили позже — { $count }
owner-ending-left_early = все ушли в начале — { $count }
owner-ending-left_late = все ушли позже — { $count }

owner-key-refresh = 🔄 Обновить
owner-key-digest_on = 📬 Присылать итоги недели
owner-key-digest_off = 🔕 Не присылать итоги недели
owner-done-refresh = Обновлено.
owner-done-digest_on = Итоги будут приходить по понедельникам.
owner-done-digest_off = Итогов больше не будет.
