"""The fonts that we ship, and which text they can draw."""

import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path

import uharfbuzz

EM = 1000
_FOLDER = Path(__file__).parent / "fonts"
_FIRST_CHOICES = ("Nunito", "NotoSans", "NotoEmoji")


@cache
def _fonts() -> list[uharfbuzz.Font]:
    others = sorted(path.stem for path in _FOLDER.glob("*.ttf") if path.stem not in _FIRST_CHOICES)
    blobs = [uharfbuzz.Blob.from_file_path(_FOLDER / f"{name}.ttf") for name in (*_FIRST_CHOICES, *others)]
    fonts = [uharfbuzz.Font(uharfbuzz.Face(blob)) for blob in blobs]
    for font in fonts:
        font.scale = (EM, EM)
    return fonts


def font_for(char: str, before: uharfbuzz.Font | None = None) -> uharfbuzz.Font | None:
    """A letter or a mark stays in the font of the one before it if it can, so that they join."""
    if before is not None and (
        _is_unseen(char) or (unicodedata.category(char)[0] in "LM" and before.get_nominal_glyph(ord(char)))
    ):
        return before
    return next((font for font in _fonts() if font.get_nominal_glyph(ord(char))), None)


def drawable(text: str) -> str:
    """Ornate letters, such as 𝓞, become plain ones. What we still have no font for becomes "…"."""
    plain = "".join(char if font_for(char) else unicodedata.normalize("NFKC", char) for char in text)
    stretches = ("".join(chars) if has_font else "…" for has_font, chars in groupby(plain, _has_font))
    return " ".join("".join(stretches).split())


def drawn_name(name: str) -> str:
    """As a picture shows it, with no gap unmarked. It is empty if that would not stand for the name."""
    ornaments = "".join(c for c in name if unicodedata.category(c)[0] == "P" and not _has_font(c))
    name = name.strip(f" {ornaments}")
    return drawable(name) if _is_legible(name) else ""


def _is_legible(name: str) -> bool:
    """Whether what we can draw of it still stands for it: some word of it is whole."""
    words = unicodedata.normalize("NFKC", name).split()
    letters = [[char for char in word if char.isalpha()] for word in words]
    if any(letters):
        return any(word and all(map(font_for, word)) for word in letters)
    return any(unicodedata.category(char)[0] in "NPS" for char in drawable(name) if char != "…")


def _has_font(char: str) -> bool:
    return char.isspace() or _is_unseen(char) or font_for(char) is not None


def _is_unseen(char: str) -> bool:
    """Joiners and variation selectors only steer their neighbours."""
    return char in "\u200c\u200d\ufe0e\ufe0f"
