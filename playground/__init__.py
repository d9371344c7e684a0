"""A local stand-in for Telegram: the Bot API over HTTP, people to act as, and a page to try it all in."""

from playground.calls import Call, Fault
from playground.model import Answer, Button, Chat, Document, Entity, InlineResult, Launch, Message, Tap, User
from playground.playground import Playground

__all__ = [
    "Answer",
    "Button",
    "Call",
    "Chat",
    "Document",
    "Entity",
    "Fault",
    "InlineResult",
    "Launch",
    "Message",
    "Playground",
    "Tap",
    "User",
]
