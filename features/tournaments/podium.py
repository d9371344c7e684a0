"""A finished tournament's podium, in one language."""

from engine.table.state import LOOKS
from engine.tournament.standings import champions
from features.results.pictures.fonts import drawn_name
from features.results.pictures.layout import MOST_BELOW, MOST_STEPS
from features.results.pictures.podium import Podium, Row
from features.results.podium import LONGEST_NAME
from features.tournaments.stored_tournament import StoredTournament
from locales.names import told_apart
from locales.words import Words


def champions_podium(stored: StoredTournament, words: Words, bot_link: str | None = None) -> Podium:
    """People have no look of their own in a tournament, so the looks go round."""
    standings, game_id = stored.standings, stored.state.game
    winners, rows = champions(standings), []
    names = told_apart((drawn_name(person.name) for person in stored.people), words, LONGEST_NAME)
    for index, each in enumerate(standings[: MOST_STEPS + MOST_BELOW]):
        name = names[each.entrant]
        rows.append(Row(name, LOOKS[index % len(LOOKS)], each.points, each.place, each.entrant in winners))
    return Podium(
        game_id,
        words("picture-tournament", game=words(f"{game_id}-name")),
        words("picture-champion", count=len(winners), name=rows[0].name),
        tuple(rows),
        words("chat-tournament-size", people=len(standings), rounds=stored.state.dealt),
        (bot_link or "").removeprefix("https://"),
    )
