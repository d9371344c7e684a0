"""Messages by id, in one language."""

from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource

from locales.languages import FOLDER, Language

_TEXTS_REMEMBERED = 4096
"""Each drawing of a board asks for nearly the same ones as the last."""


class Words:
    """Gives plain text. Whoever puts it into a page or a message escapes it."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for path in sorted((FOLDER / language).rglob("*.ftl")):
            if not path.is_relative_to(FOLDER / language / "app"):
                self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
        self._remembered = lru_cache(_TEXTS_REMEMBERED, typed=True)(self._format)

    def __call__(self, message_id: str, /, **arguments: str | int) -> str:
        return self._remembered(message_id, **arguments)

    def has(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def _format(self, message_id: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(message_id).value
        assert pattern is not None, f"{message_id} has no text"
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise LookupError(f"{message_id} in {self.language}: {errors[0]}")
        return str(text)


@cache
def words_for(language: Language) -> Words:
    return Words(language)
