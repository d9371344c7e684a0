chat-host = { $name } (host)
chat-empty-table = Nobody has joined yet.
chat-pace = { $pace } a turn
chat-players-needed =
    { $count ->
        [one] One more player is needed.
       *[other] { $count } more players are needed.
    }
chat-public-waiting =
    { $count ->
        [one] { $count } player is waiting.
       *[other] { $count } players are waiting.
    } Computers will take the empty seats.
chat-join = Join
chat-add-computer = Add computer
chat-start = ▶️ Start
chat-start-with-computers = ▶️ Start with computers
chat-options = ⚙️ Options
chat-options-done = ↩️ Done
chat-invite = 📨 Invite
chat-copy = 🔗 Copy link
chat-qr = QR code
chat-qr-caption = Point a camera at this code to join the table.
chat-latecomers = Let latecomers in
chat-latecomers-on = ✓ A latecomer may take a computer’s seat, or a place in the next game.
chat-latecomers-off = ✓ Whoever comes after the start can only watch.
chat-invited-by = { $name } invites you to play.
chat-learning = { $name } · 🎓 learning the game
chat-no-latecomers = No seats after the start.
chat-leader = Leads round 1: { $name } ›
chat-learn = 🎓 Teach me
chat-lesson-next = ▶️ Next
chat-lesson-back = To the table
chat-lesson-table-gone = That table is no longer open. Try what you have learned against computers!
chat-last-game = Last game: { $places }
chat-club = Club rules
chat-custom = Custom rules
chat-seats = 👥 Players
chat-readmit = ↩️ Let back: { $name }
