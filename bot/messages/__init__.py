"""The ways to write to a chat: keep a message current, tell somebody once, reply, or whisper."""
