"""A whole game against computers, and its picture, over the public API."""

from typing import Any

import httpx

from tests.support.sockets import Client


async def whole_game(http: httpx.AsyncClient, init_data: str, game: str, seats: int, level: str) -> Any:
    """Gives the game's record."""
    signed = {"Authorization": f"tma {init_data}"}
    wanted = {"game": game, "play_now": {"seats": seats, "level": level}}
    code = (await http.post("/api/tables", json=wanted, headers=signed)).raise_for_status().json()["code"]
    address = f"ws://127.0.0.1:{http.base_url.port}/api/tables/{code}/ws"
    client = await Client.connect(address, init_data)  # type: ignore[no-untyped-call]
    ending = await client.play_out()
    await client.close()
    assert ending["result"]["winners"]
    # It takes another process, fonts and art. Without one of them, results would go out in words, unnoticed.
    picture = (await http.post(f"/api/tables/{code}/picture", headers=signed)).raise_for_status().json()
    assert (await http.get(picture["path"])).raise_for_status().content.startswith(b"\xff\xd8")
    return (await http.get(f"/api/tables/{code}/record", headers=signed)).raise_for_status().json()
