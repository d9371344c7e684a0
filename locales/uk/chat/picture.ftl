## In the picture of a result

picture-verdict =
    { $count ->
        [0] Переможця немає
        [1] Перемагає { $name }!
       *[other] Спільна перемога!
    }
picture-left = вихід із гри
picture-out = поза грою

## Under a picture that somebody shares

chat-play-too = 🎲 Зіграти й собі
chat-shared-result = Ось наш результат у грі «{ $game }». Зможете краще?
