refusal-maintenance = 🛠 Из-за технических работ новую игру пока не начать. Начатые игры продолжаются. Попробуйте чуть позже.

owner-maintenance-off = Режим технических работ выключен.
owner-maintenance-on = 🛠 Режим технических работ: новые игры не начинаются. Сам выключится { $until }.
owner-running-games = Сейчас идёт игр: { $count }
owner-running-contests = Идёт турниров: { $count }
owner-running-waiting = Столов, которые могут подождать (ещё не начали, играют медленно или все ушли): { $count }
owner-running-next = Ближайший турнир начнётся { $moment }, даже во время технических работ.
owner-maintenance-may-stop = Сервер можно останавливать.

owner-maintenance-quiet = ✅ Начатые игры закончились.
owner-maintenance-restarted = ⚠️ Сервер запущен, но режим технических работ всё ещё включён.
owner-maintenance-forgotten = ⚠️ Новые игры не начинаются уже не меньше часа.

owner-key-maintenance_on = 🛠 Начать технические работы
owner-key-maintenance_off = ▶️ Завершить технические работы
owner-done-maintenance_on = Новые игры пока не будут начинаться.
owner-done-maintenance_off = Новые игры снова можно начинать.
