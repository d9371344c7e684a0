## A running game: its ⋯, the private panel, and latecomers

chat-more = ⋯ More
chat-menu-close = ✖ Hide
chat-menu-back = ↩️ Back
chat-refresh = 🔄 Update
chat-say = 💬 Say a phrase
chat-hint-key = 💡 Hint
chat-pause = ⏸ Pause
chat-leave-game = 🚪 Leave the game
chat-vote-to-stop = 🛑 Vote to stop
chat-take-seat = 🪑 Sit in
chat-choose-seat = 🪑 Choose a seat
chat-seat-of = 🪑 Replace { $name }
chat-took-over = 🪑 In a computer’s place: { $names }
chat-waiting-for-next = 🔔 For the next game: { $names }
chat-ahead-shared = You can pass before your turn.
chat-ahead = Before your turn you can decide ahead.
chat-panel-title = Your cards in round { $round }
chat-fast = ⚡ Fast game
