"""A CSV file as the spreadsheets of a language expect it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from functools import cache

from babel.dates import get_month_names

from locales.languages import LANGUAGES
from locales.words import Words, words_for

Cell = str | int | float | None

# Also behind either separator, in case the file is opened by the other language's rules.
_LIKE_A_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=[\s\"]*[=+\-@＝＋－＠])")


def csv_file(rows: Iterable[Sequence[Cell]], words: Words) -> bytes:
    """Text stays text. Excel needs the byte order mark to read it as UTF-8."""
    point, file = words("csv-decimal-point"), io.StringIO()

    def written(cell: Cell) -> Cell:
        if isinstance(cell, str):
            return _LIKE_A_FORMULA.sub("'", _like_a_value().sub("'", cell))
        return f"{cell:.1f}".replace(".", point) if isinstance(cell, float) else cell

    csv.writer(file, delimiter=";" if point == "," else ",").writerows(map(written, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


@cache
def _like_a_value() -> re.Pattern[str]:
    """A number, a date such as "May 5", or a truth value, in whichever language the reader's program is."""
    months = {
        name.rstrip(".")
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for name in get_month_names(width, "stand-alone", language).values()
    }
    truths = {word for language in LANGUAGES for word in words_for(language)("csv-truth-values").split()}
    date, truth = rf"({'|'.join(months)})[\s./-]*\d", rf"({'|'.join(truths)})$"
    return re.compile(rf"^(?=[\d.,($€£₴₽#%']|{date}|{truth})", re.IGNORECASE)
