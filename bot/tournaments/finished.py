"""The list of a person's finished tournaments."""

from datetime import UTC, datetime, tzinfo

from bot.boards.registry import game_title
from bot.text import Post, escaped
from bot.tournaments.buttons import Action, tournament_button
from features.tournaments.stored_tournament import StoredTournament
from locales.words import Words


def finished_post(finished: list[StoredTournament], zone: tzinfo | None, words: Words) -> Post:
    keys = []
    for stored in finished:
        ended = datetime.fromtimestamp((stored.state.ended_at or 0) / 1000, zone or UTC)
        label = f"{ended:%d.%m} · {game_title(stored.state.game, words)}"
        keys.append([tournament_button(stored.code, label, Action.STANDINGS)])
    return Post(escaped(words("chat-tournament-finished" if keys else "chat-tournament-none-finished")), keys)
