"""A CSV file as the spreadsheets of a language expect it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from locales.words import Words

Cell = str | int | float | None

# Also behind either separator, in case the file is opened by the other language's rules.
_LIKE_A_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=[\s\"]*[=+\-@＝＋－＠])")
_LIKE_A_NUMBER = re.compile(r"^(?=[\d.,($€£₴₽#%'])")


def csv_file(rows: Iterable[Sequence[Cell]], words: Words) -> bytes:
    """Text stays text. Excel needs the byte order mark to read it as UTF-8."""
    point, file = words("csv-decimal-point"), io.StringIO()

    def written(cell: Cell) -> Cell:
        if isinstance(cell, str):
            return _LIKE_A_FORMULA.sub("'", _LIKE_A_NUMBER.sub("'", cell))
        return f"{cell:.1f}".replace(".", point) if isinstance(cell, float) else cell

    csv.writer(file, delimiter=";" if point == "," else ",").writerows(map(written, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")
