"""Prints the API's types as a page: `python -m webapp.reference > docs/developers/api-types.md`."""

import ast
import inspect
import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import inspect as shapes

from engine.games import GAMES
from engine.table.events import TableEvent
from webapp.messages import ClientMessage, ServerMessage
from webapp.schema import HTTP_BODIES

INTRODUCTION = """# API types

Every field of the [API](api.md). `python -m webapp.reference > docs/developers/api-types.md` makes this
page from the types and their docstrings, so edit those.

You may leave out a field that has a default or is optional. The server leaves out only optional ones."""

PLAIN_NAMES = {
    shapes.AnyType: "any",
    shapes.BoolType: "boolean",
    shapes.FloatType: "number",
    shapes.IntType: "integer",
    shapes.NoneType: "null",
    shapes.StrType: "string",
}
BOUNDS = {"ge": "from {}", "le": "up to {}", "max_length": "of up to {} characters"}


class Page:
    """Each struct is described once, under the first heading that needs it."""

    def __init__(self) -> None:
        self.paragraphs = [INTRODUCTION]
        self._titles: dict[type, str] = {}
        self._to_describe: list[shapes.StructType] = []
        self._prefix = ""

    def add(self, heading: str, types: list[Any], prefix: str = "") -> None:
        """`prefix` tells apart the names that several games use."""
        self._prefix = prefix
        self.paragraphs += [f"## {heading}", ", ".join(self._name(shapes.type_info(each)) for each in types)]
        while self._to_describe:
            self.paragraphs += self._describe(self._to_describe.pop(0))

    def _describe(self, struct: shapes.StructType) -> Iterator[str]:
        yield f"### {self._titles[struct.cls]}"
        if struct.cls.__doc__:
            yield inspect.cleandoc(struct.cls.__doc__)
        yield "| Field | Type | Default | |\n|---|---|---|---|" + "".join(
            f"\n| {' | '.join(row)} |" for row in self._rows(struct)
        )

    def _rows(self, struct: shapes.StructType) -> Iterator[tuple[str, str, str, str]]:
        if struct.tag is not None:
            yield f"`{struct.tag_field}`", _code(struct.tag), "", ""
        descriptions = _field_docstrings(struct.cls)
        for field in struct.fields:
            default = _default(field, struct.cls.__struct_config__.omit_defaults)
            yield f"`{field.encode_name}`", self._name(field.type), default, descriptions.get(field.name, "")

    def _name(self, shape: shapes.Type) -> str:
        match shape:
            case shapes.StructType():
                return self._link(shape)
            case shapes.UnionType():
                return " or ".join(map(self._name, shape.types))
            case shapes.LiteralType():
                return " or ".join(map(_code, shape.values))
            case shapes.CollectionType():
                return f"list of {self._grouped(shape.item_type)}"
            case shapes.TupleType():
                return f"[{', '.join(map(self._name, shape.item_types))}]"
            case shapes.DictType():
                return f"object of {self._grouped(shape.value_type)}"
        limits = {words: getattr(shape, bound, None) for bound, words in BOUNDS.items()}
        bounds = [words.format(limit) for words, limit in limits.items() if limit is not None]
        return " ".join([PLAIN_NAMES[type(shape)], *bounds])

    def _grouped(self, shape: shapes.Type) -> str:
        name = self._name(shape)
        return f"({name})" if isinstance(shape, shapes.UnionType | shapes.LiteralType) else name

    def _link(self, struct: shapes.StructType) -> str:
        if struct.cls not in self._titles:
            self._titles[struct.cls] = self._prefix + struct.cls.__name__
            self._to_describe.append(struct)
        return f"[{struct.cls.__name__}](#{self._titles[struct.cls].lower().replace('.', '')})"


def reference_page() -> str:
    page = Page()
    page.add("Socket: from the client", [ClientMessage])
    page.add("Socket: from the server", [ServerMessage])
    page.add("Events of every table", [TableEvent])
    page.add("HTTP bodies", list(HTTP_BODIES.values()))
    for game in GAMES.values():
        parts = {
            "options and deal": [game.options_type, game.deal_type],
            "moves": [game.move_type],
            "events": [game.event_type],
            "view, and a replay's `reveal`": [game.view_type, game.reveal_type],
        }
        for part, types in parts.items():
            page.add(f"`{game.id}`: {part}", types, f"{game.id}.")
    return "\n\n".join(page.paragraphs) + "\n"


def _field_docstrings(struct: type) -> dict[str, str]:
    """Python keeps no docstring of a field, so they are read from the source."""
    found = {}
    for owner in reversed(struct.__mro__[: struct.__mro__.index(msgspec.Struct)]):
        [definition] = ast.parse(inspect.getsource(owner)).body
        for pair in pairwise(ast.iter_child_nodes(definition)):
            match pair:
                case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = " ".join(text.split()).replace("|", "\\|")
    return found


def _default(field: shapes.Field, omitted: bool) -> str:
    if field.required:
        return ""
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    if value is msgspec.NODEFAULT:
        return "optional"
    return f"{_code(value)}, optional" if omitted else _code(value)


def _code(value: object) -> str:
    return f"`{json.dumps(msgspec.to_builtins(value))}`"


if __name__ == "__main__":
    print(reference_page(), end="")
