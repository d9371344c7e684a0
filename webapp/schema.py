"""Prints the JSON Schemas from which the Mini App's types are made: `npm run wire -w webapp/ui`."""

import inspect
import json
from typing import Any

import msgspec

from engine.games import GAMES
from engine.table.events import TableEvent
from webapp import bodies, daily_bodies, messages, review_bodies, season_bodies, tournament_bodies

HTTP_BODIES = {
    name: body
    for module in (bodies, daily_bodies, review_bodies, season_bodies, tournament_bodies)
    for name, body in inspect.getmembers(module, inspect.isclass)
    if body.__module__ == module.__name__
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
