refusal-not_invited-blocked = You have blocked somebody who has a seat there. Find players will give you another table.
refusal-wrong_status-no_strangers = This table belongs to a chat. If somebody bothers you there, tell its admins.
refusal-rate_limited-reports = Five reports a day is the limit. You can still block this person.
refusal-rate_limited-blocks = You have blocked 200 people, which is the limit. Unblock somebody first.
