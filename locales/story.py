"""A finished game in words, the same on the command line, in the chat and in the Mini App."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.game import AnyGame
from engine.story import Phrase, Step
from engine.table.placing import is_scoreless
from locales.words import Words


def phrase_text(phrase: Phrase, game_id: str, names: Sequence[str], words: Words) -> str:
    players = {
        argument: ", ".join(
            words(f"{game_id}-story-rival") if seat is None else names[seat] for seat in seats
        )
        for argument, seats in phrase.players.items()
    }
    text = words(f"{game_id}-story-{phrase.name}", **players, **phrase.values)
    # A player's name stays as they wrote it. The game's own rival gets a capital only where he comes first.
    has_rival = any(None in seats for seats in phrase.players.values())
    is_first = has_rival and text.startswith(words(f"{game_id}-story-rival"))
    return text[0].upper() + text[1:] if is_first else text


def story_lines(
    game: AnyGame, steps: Sequence[Step[Any, Any, Any]], names: Sequence[str], words: Words
) -> Iterator[str]:
    yield f"{words(f'{game.id}-name')}: {', '.join(names)}"
    if game.club:
        rule_set = game.rule_set_of(steps[0].state.options)
        yield f"{words('rule-set-label')}: {words(f'rule-set-{rule_set}')}"
    after_title = True
    for phrase in (phrase for step in steps for phrase in game.tell(step)):
        if phrase.heading or after_title:
            yield ""
        after_title = False
        yield ("" if phrase.heading else "  ") + phrase_text(phrase, game.id, names, words)
    yield ""
    state = steps[-1].state
    merits, scores = game.merits(state), game.scores(state)
    ranking = sorted(range(len(names)), key=merits.__getitem__, reverse=True)
    yield words("story-scores", scores=", ".join(f"{names[seat]} {scores[seat]}" for seat in ranking))
    if (result := game.result(state)) is None:
        yield words("story-unfinished")
        return
    winners = [] if is_scoreless(game, state) else [names[seat] for seat in result.winners]
    yield words("story-winners", count=len(winners), names=", ".join(winners))
    if moment := game.best_moment(steps):
        yield phrase_text(moment.phrase, game.id, names, words)
