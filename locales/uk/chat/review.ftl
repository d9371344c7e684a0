chat-review = 🎓 Розбір гри
chat-review-wait =
    { $minutes ->
        [0] Тренер переглядає вашу гру. Розбір незабаром надійде сюди.
       *[other] У тренера черга. Розбір надійде сюди приблизно за { $minutes } хв.
    }
chat-review-title = Ваш розбір · { $game }
chat-review-chances = Ваші шанси на перемогу за раундами
chat-review-mistake = { $number }. { $heading }
chat-review-best = { $number }. ⭐ Ваше найкраще рішення. { $heading }
chat-review-played = Ваш хід: { $move } (шанс на перемогу { $chance })
chat-review-better = Краще: { $move } ({ $chance })
chat-review-next-best = Інший варіант: { $move } ({ $chance })
chat-review-how = Оцінки приблизні. Тренер вважає гравців сильними й зважає лише на те, що ви тоді знали.
chat-review-not-yours = Тренер оцінює лише ваші власні ходи в цій грі.
chat-review-retry = 🔁 { $number }. Переграти з раунду { $round }
chat-review-in-app = 📱 Подивитися на столі
refusal-not_seated-review = У цій грі немає ваших ходів, тож тренерові немає що розбирати.
refusal-wrong_status-review = Тренер розбирає лише гру, дограну до кінця.
refusal-wrong_status-no_coach = Для цієї гри тренера немає.
refusal-unavailable-review = Тренерові не вдалося завершити розбір. Попросіть ще раз.
refusal-rate_limited-reviews = Тренер ще розбирає інші ваші ігри. Спробуйте за хвилину.
