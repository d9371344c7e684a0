"""A finished table's podium, in one language."""

from engine.table.placing import placings
from engine.table.record import steps_of
from features.results.pictures.fonts import drawn_name
from features.results.pictures.podium import Podium, Row
from infra.table_store.stored_table import StoredTable
from locales.story import phrase_text
from locales.telling import player_names
from locales.words import Words

LONGEST_NAME = 24


def podium_of(stored: StoredTable, words: Words, bot_link: str | None = None) -> Podium:
    table, game = stored.table, stored.table.game
    names, results = _names(stored, words), placings(table)
    rows = []
    for seat in sorted(range(len(names)), key=lambda seat: (results[seat].place, results[seat].left)):
        result, is_out = results[seat], table.is_out(seat)
        remark = words("picture-left") if result.left else words("picture-out") if is_out else ""
        look = table.players[seat].look
        rows.append(Row(names[seat], look, result.score, result.place, result.won, remark, is_out))
    winners = [row.name for row in rows if row.won]
    moment = game.best_moment(steps_of(table))
    return Podium(
        game.id,
        words(f"{game.id}-name"),
        words("picture-verdict", count=len(winners), name=", ".join(winners)),
        tuple(rows),
        phrase_text(moment.phrase, game.id, names, words) if moment else words(f"{game.id}-pitch"),
        (bot_link or "").removeprefix("https://"),
    )


def _names(stored: StoredTable, words: Words) -> list[str]:
    """A name that we cannot draw gives way to that of the player's colour or character."""
    table, people = stored.table, stored.names
    for player in table.players:
        if player.member is not None and (name := people[player.member]):
            people[player.member] = drawn_name(name) or words(f"{table.game.id}-look-{player.look}")
    return player_names(table, people, words, LONGEST_NAME, computers_in=stored.aside.language)
