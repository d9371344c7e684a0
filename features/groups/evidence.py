"""What an update about an inline message tells of the chat that it is in."""

from msgspec import Struct


class ChatEvidence(Struct, frozen=True):
    """What came with an inline message's id. Either may be missing."""

    nonce: str = ""
    chat_instance: str = ""


NO_EVIDENCE = ChatEvidence()
