"""Messages by id, in one language."""

from collections.abc import Iterator
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from locales.languages import FOLDER, Language

_TEXTS_REMEMBERED = 4096
"""Each drawing of a board asks for nearly the same ones as the last."""


class Words:
    """Gives plain text. Whoever puts it into a page or a message escapes it."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._resources = [
            FluentResource(path.read_text(encoding="utf-8"))
            for path in sorted((FOLDER / language).rglob("*.ftl"))
            if not path.is_relative_to(FOLDER / language / "app")
        ]
        for resource in self._resources:
            self._bundle.add_resource(resource)
        self._remembered = lru_cache(_TEXTS_REMEMBERED, typed=True)(self._format)

    def __call__(self, message_id: str, /, **arguments: str | int) -> str:
        return self._remembered(message_id, **arguments)

    def has(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def fixed_lines(self) -> Iterator[str]:
        """Every stretch of a message that no argument or line break interrupts."""
        for entry in (entry for resource in self._resources for entry in resource.body):
            if isinstance(entry, ast.Message | ast.Term) and entry.value is not None:
                yield from _fixed_lines(entry.value)

    def _format(self, message_id: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(message_id).value
        assert pattern is not None, f"{message_id} has no text"
        text, errors = self._bundle.format_pattern(pattern, dict(arguments))
        if errors:
            raise LookupError(f"{message_id} in {self.language}: {errors[0]}")
        return str(text)


def _fixed_lines(pattern: ast.Pattern) -> Iterator[str]:
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            yield from element.value.splitlines()
        elif isinstance(element.expression, ast.SelectExpression):
            for variant in element.expression.variants:
                yield from _fixed_lines(variant.value)


@cache
def words_for(language: Language) -> Words:
    return Words(language)
