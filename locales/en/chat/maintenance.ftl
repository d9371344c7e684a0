refusal-maintenance = 🛠 New games are on hold for maintenance. Running games go on. Please try again a little later.

owner-maintenance-off = Maintenance is off.
owner-maintenance-on = 🛠 Maintenance is on: no new game begins. It ends by itself at { $until }.
owner-running-games = Games being played: { $count }
owner-running-contests = Tournaments under way: { $count }
owner-running-waiting = Lobbies and slow or deserted games, which can wait: { $count }
owner-running-next = The next tournament starts at { $moment }, even under maintenance.
owner-maintenance-may-stop = You can stop the server now.

owner-maintenance-quiet = ✅ The running games have finished.
owner-maintenance-restarted = ⚠️ The server has started with maintenance still on.
owner-maintenance-forgotten = ⚠️ New games have been on hold for an hour or more.

owner-key-maintenance_on = 🛠 Hold new games for maintenance
owner-key-maintenance_off = ▶️ End maintenance
owner-done-maintenance_on = New games are on hold.
owner-done-maintenance_off = New games can begin again.
