"""What is asked before a tap or a command undoes something. Each question is a message of its own."""

from typing import get_args

import msgspec
from msgspec import UNSET

from bot.boards.registry import game_title
from bot.text import Post, escaped
from bot.tournaments.buttons import Action, tournament_button
from bot.tournaments.telling import name_of, start_line
from engine.game import RuleSet
from engine.games import GAMES
from engine.table.clock import SECOND
from engine.tournament.state import ROUNDS, Entrant, Tournament
from features.tournaments.actions import Changes
from features.tournaments.stored_tournament import StoredTournament
from locales.words import Words


def seat_mark(stored: StoredTournament, entrant: Entrant | None) -> str:
    """An answer holds only for the person and the round that it was asked about."""
    return f"{entrant}/{stored.state.dealt}"


def leaving_question(stored: StoredTournament, entrant: Entrant, words: Words) -> Post:
    code, mark = stored.code, seat_mark(stored, entrant)
    return Post(
        escaped(words("chat-tournament-leave-question", name=name_of(stored, entrant, words))),
        [
            [tournament_button(code, words("chat-tournament-leave-yes"), Action.LEAVE_GAME, mark, "danger")],
            [tournament_button(code, words("chat-tournament-leave-no"), Action.STAY, mark)],
        ],
    )


def is_another_plan(state: Tournament, changes: Changes) -> bool:
    is_other_game = changes.game is not None and changes.game.id != state.game
    return is_other_game or changes.starts_at not in (UNSET, state.starts_at)


def replanning_question(stored: StoredTournament, changes: Changes, words: Words) -> Post:
    """A group holds one at a time, so only a person's own can get another beside it."""
    state, code = stored.state, stored.code
    game = changes.game.id if changes.game else state.game
    wanted = _packed(game, changes)
    starts_at = state.starts_at if changes.starts_at is UNSET else changes.starts_at
    lines = [
        escaped(
            words("chat-tournament-exists", game=game_title(state.game, words), count=len(state.entered))
        ),
        start_line(state.starts_at, words),
        "",
        escaped(words("chat-tournament-change-question", game=game_title(game, words))),
        start_line(starts_at, words),
    ]
    another = tournament_button(code, words("chat-tournament-another"), Action.OPEN_ANOTHER, wanted)
    return Post(
        "\n".join(lines),
        [
            [tournament_button(code, words("chat-tournament-change-yes"), Action.CHANGE, wanted)],
            *([[another]] if stored.group is None else []),
            [tournament_button(code, words("chat-tournament-change-no"), Action.KEEP)],
        ],
    )


def unpacked(value: str) -> Changes | None:
    """What an answer's key asks for. None if it is no key of ours."""
    try:
        game, rule_set, rounds, start = msgspec.convert(
            value.split("/"), tuple[str, str, int, int], strict=False
        )
    except msgspec.ValidationError:
        return None
    if rounds and rounds not in ROUNDS:
        return None
    rule_sets: dict[str, RuleSet] = {each: each for each in get_args(RuleSet)}
    return Changes(
        GAMES.get(game), rule_sets.get(rule_set), rounds or None, starts_at=start * SECOND or UNSET
    )


def _packed(game: str, changes: Changes) -> str:
    return f"{game}/{changes.rule_set or ''}/{changes.rounds or 0}/{(changes.starts_at or 0) // SECOND}"
