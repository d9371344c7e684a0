refusal-not_alone-one_try = The deal of the day has no hints.
refusal-wrong_status-one_try = The deal of the day has one try, so it cannot be stopped. You can leave, and come back later.
refusal-wrong_status-daily_played = You have had your try at today’s deal. A new one comes at midnight UTC.
refusal-players_only-daily = This is the deal of the day. Finish it yourself, and you can see how others played.
