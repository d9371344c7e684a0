## In the picture of a result

picture-verdict =
    { $count ->
        [0] Nobody wins
        [1] { $name } wins!
       *[other] A shared win!
    }
picture-left = left
picture-out = out

## Under a picture that somebody shares

chat-play-too = 🎲 Play a game of your own
chat-shared-result = We have just played { $game }. Can you do better?
