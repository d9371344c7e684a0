"""A finished tournament's podium, in one language."""

from engine.table.state import LOOKS
from engine.tournament.standings import champions
from features.results.pictures.fonts import drawn_name
from features.results.pictures.layout import MOST_BELOW, MOST_STEPS
from features.results.pictures.podium import Podium, Row
from features.results.podium import LONGEST_NAME
from features.tournaments.stored_tournament import StoredTournament
from locales.telling import shortened, told_apart
from locales.words import Words


def champions_podium(stored: StoredTournament, words: Words, bot_link: str | None = None) -> Podium:
    """People have no look of their own in a tournament, so the looks go round."""
    standings, game_id = stored.standings, stored.state.game
    winners, rows = champions(standings), []
    shown = standings[: MOST_STEPS + MOST_BELOW]
    drawn = (drawn_name(stored.people[each.entrant].name) or words("nameless-player") for each in shown)
    names = told_apart(shortened(name, LONGEST_NAME) for name in drawn)
    for index, (each, name) in enumerate(zip(shown, names, strict=True)):
        rows.append(Row(name, LOOKS[index % len(LOOKS)], each.points, each.place, each.entrant in winners))
    return Podium(
        game_id,
        words("picture-tournament", game=words(f"{game_id}-name")),
        words("picture-champion", count=len(winners), name=rows[0].name),
        tuple(rows),
        words("chat-tournament-size", people=len(standings), rounds=stored.state.dealt),
        (bot_link or "").removeprefix("https://"),
    )
