## Several tables in a group

chat-whose-table = { $name }’s table
chat-next-table = ➕ Next table
chat-next-table-seated = You have a seat at the next table. Its board is below.
chat-split = ⚖️ Split evenly: { $sizes }
chat-split-offer = A split moves those who joined last, and tells them.
chat-split-done = The tables are split. Those who move are told in the chat.
chat-moved = to even out the tables, you now sit at { $name }’s table.
chat-in-private = in a private chat with me
chat-in-app-or-private = in the app or in a private chat with me
chat-will-play-elsewhere = This chat has no room for another running board, so for now this table would play { $where }.
chat-played-elsewhere = The game is on { $where }, since this chat has no room for another running board. Tap below to play or watch. The result will come here.
chat-call-elsewhere = your game has begun. Tap below to play.
chat-board-which = There are several tables. Which one shall I show? /play finds you a seat.
chat-stop-ended = That table has ended. Stop this one instead?
chat-listed-lobby = gathering
chat-listed-playing = playing
refusal-wrong_status-no_split = There is nothing left to split.
refusal-table_exists-own = You sit at another table in this group. Finish or leave that one first: /board shows it.
refusal-table_exists-room = A table in the group has seats for you. Its board is at the bottom of the chat: join it there.
refusal-table_exists-crowded = There are as many tables here as I can keep. Wait for one to end, or play in a private chat with me.
chat-stop-not-yours = You are not playing at this table. Stop it for those who are?
