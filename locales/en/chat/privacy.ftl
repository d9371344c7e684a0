privacy-games =
    A game keeps your Telegram id, your first name and your moves for { $count ->
        [one] { $count } day
       *[other] { $count } days
    } after it ends. Anyone with its link can see your name and watch the replay.
privacy-profile = Your settings (language, time zone, game options), your statistics and your rows in groups’ leagues are kept for { $count } days: settings after they were last used, the rest after it last changed. So that all of it can be deleted, a list of your tables and groups outlasts them, by 400 days at most.
privacy-seasons = A group’s members see your name and results in its seasons. A champion’s title is kept for as long as your row in that group’s league. The deal of the day keeps your score and name for 10 days, and your groups’ members see them. The days that you played and the list of those groups are kept like your statistics, and a request for reminders until they stop.
privacy-never = We do not store your messages, phone number, surname or photo, and we pass nothing to anyone else.
privacy-deletion = You can download all of this, or delete it. Deleting takes you out of running games, erases your ratings, and removes your name from past games and leagues. Other people keep their records. Messages already sent in Telegram stay there, and so do backups that the bot’s owner has made.
privacy-backups =
    The bot makes a backup every night, and then removes those older than { $count ->
        [one] { $count } day
       *[other] { $count } days
    }. Until then, what was deleted or has expired stays in them.

## In the chat alone

chat-privacy-download = ⬇️ Download my data
chat-privacy-delete = 🗑 Delete my data
chat-privacy-in-private = Download or delete my data
chat-privacy-question = Delete all your data? Your ratings and statistics will be erased, and computers will take over your running games. This cannot be undone.
chat-privacy-confirm = Please confirm.
chat-privacy-delete-for-good = Delete for good
chat-privacy-keep = Keep my data
chat-privacy-kept = Nothing was deleted.
chat-privacy-deleted = Your data is deleted.
chat-privacy-deleted-text = Your data is deleted. If you write to me or play again, you start afresh.
chat-privacy-deleting = Your settings and results are deleted. You have many games, and your name is now leaving the older ones. I will write when that is done.
chat-privacy-gathering = You have many games, so the file takes a minute. I will send it here.
chat-privacy-sending = The file is on its way.
chat-privacy-file = All that I hold on you.
