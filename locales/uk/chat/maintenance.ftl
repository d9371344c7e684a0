refusal-maintenance = 🛠 Через технічні роботи нову гру поки що не почати. Розпочаті ігри тривають. Спробуйте трохи пізніше.

owner-maintenance-off = Режим технічних робіт вимкнено.
owner-maintenance-on = 🛠 Режим технічних робіт: нові ігри не починаються. Сам вимкнеться { $until }.
owner-running-games = Зараз триває ігор: { $count }
owner-running-contests = Триває турнірів: { $count }
owner-running-waiting = Столів, які можуть зачекати (ще не почали, грають повільно або всі пішли): { $count }
owner-running-next = Найближчий турнір почнеться { $moment }, навіть під час технічних робіт.
owner-maintenance-may-stop = Сервер можна зупиняти.

owner-maintenance-quiet = ✅ Розпочаті ігри завершилися.
owner-maintenance-restarted = ⚠️ Сервер запущено, але режим технічних робіт досі ввімкнено.
owner-maintenance-forgotten = ⚠️ Нові ігри не починаються вже щонайменше годину.

owner-key-maintenance_on = 🛠 Почати технічні роботи
owner-key-maintenance_off = ▶️ Завершити технічні роботи
owner-done-maintenance_on = Нові ігри поки що не починатимуться.
owner-done-maintenance_off = Нові ігри знову можна починати.
