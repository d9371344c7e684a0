chat-review = 🎓 Разбор игры
chat-review-wait =
    { $minutes ->
        [0] Тренер разбирает вашу игру. Разбор скоро придёт сюда.
       *[other] У тренера очередь. Разбор придёт сюда примерно через { $minutes } мин.
    }
chat-review-title = Ваш разбор · { $game }
chat-review-chances = Ваши шансы на победу по раундам
chat-review-mistake = { $number }. { $heading }
chat-review-best = { $number }. ⭐ Ваше лучшее решение. { $heading }
chat-review-played = Ваш выбор: { $move } (шанс на победу { $chance })
chat-review-better = Лучше: { $move } ({ $chance })
chat-review-next-best = Другой вариант: { $move } ({ $chance })
chat-review-how = Оценки приблизительны: они учитывают только то, что вы тогда знали, и предполагают, что за столом сильные игроки.
chat-review-not-yours = Тренер оценивает только те ходы, которые вы сделали сами.
chat-review-retry = 🔁 { $number }. Переиграть с раунда { $round }
chat-review-in-app = 📱 Посмотреть на столе
refusal-not_seated-review = В этой игре нет ваших ходов, поэтому тренеру нечего разбирать.
refusal-wrong_status-review = Тренер разбирает только игру, доигранную до конца.
refusal-wrong_status-no_coach = Для этой игры тренера нет.
refusal-unavailable-review = Тренеру не удалось закончить разбор. Попросите ещё раз.
refusal-rate_limited-reviews = Тренер ещё разбирает другие ваши игры. Попробуйте через минуту.
