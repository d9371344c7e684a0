chat-review = 🎓 Review my game
chat-review-wait =
    { $minutes ->
        [0] The coach is going over your game. The review will come here shortly.
       *[other] The coach has a queue. The review will come here in about { $minutes } min.
    }
chat-review-title = Your review · { $game }
chat-review-chances = Your chance to win, by round
chat-review-mistake = { $number }. { $heading }
chat-review-best = { $number }. ⭐ Your best decision. { $heading }
chat-review-played = Your move: { $move } ({ $chance } to win)
chat-review-better = Better: { $move } ({ $chance })
chat-review-next-best = Next best: { $move } ({ $chance })
chat-review-how = The figures are estimates for a table of strong players, from what you could know then.
chat-review-not-yours = Only the moves that you made yourself in this game are judged.
chat-review-retry = 🔁 { $number }. Try again from round { $round }
chat-review-in-app = 📱 See it on the table
refusal-not_seated-review = You had no seat in this game, so the coach has no moves of yours to review.
refusal-wrong_status-review = The coach reviews only a game that has been played to its end.
refusal-wrong_status-no_coach = This game has no coach.
refusal-unavailable-review = The coach could not finish this review. Ask for it again.
refusal-rate_limited-reviews = The coach is still going over your other games. Ask again in a minute.
