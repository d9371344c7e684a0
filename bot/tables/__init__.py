"""Tables in chats: their boards, the taps on them, and the calls to their players."""
