chat-strangers = 🚩 Report or block
chat-strangers-who = Whom do you want to report or block?
chat-strangers-about = A report sends this name to the bot’s owner, and blocks the person. After a block, neither Find players nor a rematch seats you together. This person is told nothing.
chat-strangers-report = 🚩 Report the name
chat-strangers-reported = ✓ You have reported this name.
chat-strangers-block = 🚫 Block
chat-strangers-blocked = ✓ You have blocked this person. You can undo it later too: /play → { chat-with-people }.
chat-strangers-unblock = Unblock
chat-strangers-unblocked = Unblocked.
chat-blocks = 🚫 Blocked players
chat-blocks-hint = Tap a name to unblock that person.
chat-blocks-none = You have nobody blocked.

chat-command-reports = Reports and bars
chat-report-title =
    { $count ->
        [0] Nobody has reported this person
        [one] 🚩 { $count } report of a player’s name
       *[other] 🚩 { $count } reports of a player’s name
    }
chat-report-name = Name: { $name }
chat-report-name-deleted = This person has deleted their data, and the name with it.
chat-report-bar = 🚫 Bar from the bot
chat-report-barred = 🚫 Barred from the whole bot.
chat-report-lift = ↩️ Lift the bar
chat-report-lifted = The bar is lifted.
chat-report-dismiss = Dismiss
chat-report-dismissed = Dismissed. A new report will bring it back.
chat-report-reopen = ↩️ Back onto the list
chat-reports-all = All reports and bars
chat-reports-open = Open reports
chat-reports-barred = Barred from the bot
chat-reports-count =
    { $count ->
        [one] { $count } report
       *[other] { $count } reports
    }
chat-reports-lift = Lift the bar: { $name }
chat-reports-none = No report is open, and nobody is barred from the bot.
chat-reports-by-id = To bar somebody by their Telegram ID, send it like this: /reports 123456789
chat-reports-bad-id = That is not a person’s Telegram ID.

privacy-strangers = Your blocks, and when you made a report, are kept like your settings. A report shows the bot’s owner a name and its Telegram id, and not who made it. Blocks and reports of you are not shown to you, nor put in your download; deleting takes your name out of them, and leaves your id.
