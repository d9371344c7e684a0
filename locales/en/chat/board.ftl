chat-leave = Leave
chat-next-game = 🔔 Next game
chat-open-table = 📱 Open table
chat-open-in-private = 💬 In private

## The game and its end

chat-or = or
chat-my-cards = 👁 My cards
chat-hash = 🔒 Fair deal
chat-away = 🤖 A computer stands in: { $names }. Tap “My cards” to come back.
chat-came-back = 👋 Back at the table: { $names }
chat-row-left = 🚪 left
chat-series-others = others
chat-paused = ⏸ The game is paused.
chat-deserted = ⏸ Everyone is away, so the game waits for you.
chat-resume = ▶️ Continue
chat-game-over = { $game }: game over
chat-rematch = 🔁 Rematch
chat-skip = ⏭ Skip to the result
chat-rematch-open = 🔁 A rematch has been called.
chat-stopped = This table has been closed.
chat-closed-idle = Nobody was playing, so this table has closed.

## After a mention

chat-reminder = it is your turn.
chat-reminder-private = ⏰ It is your turn.
chat-next-game-ping = a new table is open. Come and join!
chat-last-chance = ⌛ { $names }: miss one more turn, and a computer takes your seat.
chat-my-cards-short = My cards
