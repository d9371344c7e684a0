"""What the bot does in a group beside its boards, and in chats that it is not in."""
