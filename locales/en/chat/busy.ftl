chat-busy = 🐢 Boards are slow just now, and your clock waits for them. The app has no delay.
