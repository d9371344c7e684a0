"""Prints the JSON Schemas from which the Mini App's types are made: `npm run wire -w webapp/ui`."""

import inspect
import json
import pkgutil
from importlib import import_module
from typing import Any

import msgspec

import webapp
from engine.games import GAMES
from engine.table.events import TableEvent
from webapp import messages

_NO_BODIES = {"messages", "reference", "schema", "sign_in", "tickets"}
HTTP_BODIES = {
    name: body
    for module in pkgutil.iter_modules(webapp.__path__)
    if module.name not in _NO_BODIES
    for name, body in vars(import_module(f"webapp.{module.name}")).items()
    if inspect.isclass(body)
    and issubclass(body, msgspec.Struct)
    and body.__module__ == f"webapp.{module.name}"
}


def schemas() -> dict[str, Any]:
    protocol = {
        "ClientMessage": messages.ClientMessage,
        "TableRequest": messages.TableRequest,
        "ServerMessage": messages.ServerMessage,
        "TableEvent": TableEvent,
    }
    games = {
        game.id: _schema_of(
            {
                "View": game.view_type,
                "Move": game.move_type,
                "GameEvent": game.event_type,
                "Reveal": game.reveal_type,
            }
        )
        for game in GAMES.values()
    }
    return {"protocol": _schema_of(protocol | HTTP_BODIES), "games": games}


def _schema_of(types: dict[str, Any]) -> dict[str, Any]:
    roots, structs = msgspec.json.schema_components(types.values(), ref_template="#/definitions/{name}")
    unions = {name: root for name, root in zip(types, roots, strict=True) if name not in structs}
    definitions = unions | structs
    return {"anyOf": [{"$ref": f"#/definitions/{name}"} for name in types], "definitions": definitions}


if __name__ == "__main__":
    print(json.dumps(schemas()))
