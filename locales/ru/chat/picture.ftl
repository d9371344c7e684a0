## In the picture of a result

picture-verdict =
    { $count ->
        [0] Победителя нет
        [1] Побеждает { $name }!
       *[other] Общая победа!
    }
picture-left = выход из игры
picture-out = вне игры

## Under a picture that somebody shares

chat-play-too = 🎲 Тоже сыграть
chat-shared-result = Вот наш результат в игре «{ $game }». Сыграете лучше?
