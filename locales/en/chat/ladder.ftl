chat-ladder-step = 🪜 Step { $step } of { $of }. Main rival: { $rival }
chat-ladder-won = 🪜 Step { $step } of { $of } is won!
chat-ladder-top = 👑 You are at the top of the ladder: all { $of } steps are yours! 🎉
chat-ladder-next = ⬆️ Next rival: { $rival }
chat-ladder-again = 🔁 Try again
chat-ladder-defend = 👑 Defend the top
chat-ladder-by-hand = Choose rivals myself
chat-retry = ↩️ A retry: it counts in no statistics.
