"""The names of Redis keys. Those of one table share a hash tag, so one script may use them in a cluster."""

import hashlib
import re
import secrets
import string
import zlib

PARTITIONS = 16
FORMAT = 1

_CODE_ALPHABET = string.ascii_letters + string.digits
_CODE_LENGTH = 16
_CODE = re.compile(f"[{_CODE_ALPHABET}]{{{_CODE_LENGTH}}}")


def new_code() -> str:
    """95 random bits, in characters that a Telegram link takes."""
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def derived_code(secret: str, purpose: str) -> str:
    """As hard to guess as the secret, and the same in every process."""
    digest = hashlib.blake2b(f"{secret}:{purpose}".encode(), digest_size=_CODE_LENGTH).digest()
    return "".join(_CODE_ALPHABET[byte % len(_CODE_ALPHABET)] for byte in digest)


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def partition_of(code: str) -> int:
    return zlib.crc32(code.encode()) % PARTITIONS


class Keys:
    def __init__(self, bot_id: int) -> None:
        self.prefix = f"ff:{bot_id}"

    def of_table(self, kind: str, code: str) -> str:
        return f"{self.prefix}:{{{partition_of(code)}}}:{kind}:{code}"

    def several_of_table(self, code: str, *kinds: str) -> list[str]:
        start = f"{self.prefix}:{{{partition_of(code)}}}"
        return [f"{start}:{kind}:{code}" for kind in kinds]

    def of_partition(self, kind: str, partition: int) -> str:
        return f"{self.prefix}:{{{partition}}}:{kind}"

    def named(self, *parts: str | int) -> str:
        """A key that no script touches together with another."""
        return ":".join(map(str, (self.prefix, *parts)))
