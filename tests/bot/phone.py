"""How a message lies on a phone of 390×780, measured in Noto Sans."""

import re
from functools import cache
from pathlib import Path

from PIL import ImageFont

import features.results.pictures
from tests.bot.test_boards import plain

SCREEN = 640
"""What Telegram's header and its field for typing leave of the height."""
BUBBLE, TEXT_PADDING, KEY_PADDING, KEY_GAP = 321, 20, 8, 3
TEXT_SIZE, KEY_SIZE = 16, 15
LINE, KEY_ROW, AROUND_TEXT = 20, 40, 32
"""Around the text are the bubble's padding and the sender's name."""

_FONT = ImageFont.truetype(Path(features.results.pictures.__file__).parent / "fonts" / "NotoSans.ttf", 100)
_EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001ffff]")


@cache
def _ems(text):
    letters, emoji = _EMOJI.subn("", text.replace("\ufe0f", ""))
    return _FONT.getlength(letters) / 100 + 1.2 * emoji


def lines(post):
    count, room = 0, (BUBBLE - TEXT_PADDING) / TEXT_SIZE
    for paragraph in plain(post).split("\n"):
        count, used = count + 1, 0
        for word in paragraph.split(" "):
            if used and used + _ems(word) > room:
                count, used = count + 1, 0
            used += _ems(word) + _ems(" ")
    return count


def height(post):
    return AROUND_TEXT + LINE * lines(post) + KEY_ROW * len(post.keyboard)


def cut_labels(post):
    return [
        key.text
        for row in post.keyboard
        for key in row
        if _ems(key.text) * KEY_SIZE > (BUBBLE + KEY_GAP) / len(row) - KEY_GAP - KEY_PADDING
    ]
