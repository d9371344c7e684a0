"""Taps on a tournament's messages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.boards.rule_sets import offered
from bot.context import Context
from bot.handlers.chats import Sender
from bot.handlers.taps import Answer, Tapper
from bot.handlers.whispering import answer_in_a_whisper
from bot.text import Post
from bot.tournaments.buttons import Action, TournamentTap
from bot.tournaments.commands import bring_down, open_for
from bot.tournaments.keyboard import WAITS
from bot.tournaments.questions import leaving_question, seat_mark, unpacked
from bot.tournaments.telling import own_place, told_refusal
from engine.games import GAMES
from engine.table.clock import PACES, SECOND
from engine.table.commands import Refusal
from engine.tournament.state import ROUNDS
from features.tournaments import actions as tournaments
from features.tournaments import messages as tournament_messages
from features.tournaments.actions import Changes
from features.tournaments.messages import FOLDED, OPTIONS, STOPPING
from features.tournaments.stored_tournament import StoredTournament
from infra.chat.places import Chat, Group, Inline, Private
from infra.clock import now_ms
from locales.words import Words

_PAGES = {FOLDED, OPTIONS, STOPPING, *map(str, range(40))}


@dataclass(frozen=True)
class _Tap:
    context: Context
    tapper: Tapper
    chat: Chat
    stored: StoredTournament
    action: Action
    value: str

    def answer(self, outcome: object, message_id: str, /, **arguments: str | int) -> Answer:
        """The message, unless the outcome is a refusal."""
        words = self.tapper.words
        return Answer(
            told_refusal(outcome, words) if isinstance(outcome, Refusal) else words(message_id, **arguments)
        )

    async def take_question_down(self) -> None:
        tapper = self.tapper
        if tapper.whisper_id is not None and isinstance(self.chat, Group):
            await self.context.whispers.delete(self.chat, tapper.person.id, tapper.whisper_id)
        elif tapper.message_id is not None:
            await self.context.outbox.delete(self.chat, tapper.message_id)


def register(router: Router) -> None:
    router.callback_query.register(_on_tap, TournamentTap.filter())


async def _on_tap(
    _: CallbackQuery, callback_data: TournamentTap, tapper: Tapper, context: Context
) -> Answer | None:
    if isinstance(tapper.place, Inline):
        return None
    if isinstance(stored := await tournaments.look_at(context.world, callback_data.code), Refusal):
        return Answer(told_refusal(stored, tapper.words))
    tap = _Tap(context, tapper, tapper.place, stored, callback_data.action, callback_data.value)
    if not stored.state.is_live and (tap.action not in _AFTER_THE_END or tap.value in (OPTIONS, STOPPING)):
        return Answer(tapper.words("refusal-wrong_status-tournament_over"))
    return await _ACTIONS.get(tap.action, _configure)(tap)


async def _join(tap: _Tap) -> Answer:
    person, words = tap.tapper.person, tap.tapper.words
    if isinstance(stored := await tournaments.join(tap.context.world, person, tap.stored.code), Refusal):
        return Answer(told_refusal(stored, words))
    if stored.state.status == "open" or stored.table_in_play(person.id) or not stored.state.takes_entries:
        told = words("chat-tournament-you-are-in")
    else:
        told = words("chat-tournament-in-from", round=len(stored.state.drawn) + 1)
    if isinstance(tap.chat, Private) or (await tap.context.profiles.get(person.id)).may_write:
        return Answer(f"{told} {words('chat-tournament-called-privately')}")
    key = words("chat-tournament-call-me" if stored.state.status == "open" else "chat-tournament-own-table")
    return Answer(f"{told} {words('chat-tournament-cannot-call', key=key)}", stays=True)


async def _ask_to_leave(tap: _Tap) -> Answer:
    """Only a seat in a running game is worth a question."""
    context, stored, chat, person = tap.context, tap.stored, tap.chat, tap.tapper.person
    entrant = stored.entrant_of(person.id)
    if entrant is None or not (stored.is_entered(person.id) and stored.table_in_play(person.id)):
        return await _leave(tap)

    async def wording(words: Words) -> Post:
        return leaving_question(stored, entrant, words)

    if isinstance(chat, Group):
        return await answer_in_a_whisper(context, tap.tapper, chat, wording)
    return Answer("", then=partial(context.replies.send, chat, await wording(tap.tapper.words)))


async def _leave_or_stay(tap: _Tap) -> Answer | None:
    if tap.value != seat_mark(tap.stored, tap.stored.entrant_of(tap.tapper.person.id)):
        return None
    answer = await _leave(tap) if tap.action == Action.LEAVE_GAME else Answer("")
    return replace(answer, then=tap.take_question_down)


async def _change_or_keep(tap: _Tap) -> Answer | None:
    context, person, code = tap.context, tap.tapper.person, tap.stored.code
    if refusal := await tournaments.may_not_run(context.world, person, code):
        return Answer(told_refusal(refusal, tap.tapper.words))
    if tap.action == Action.KEEP:
        return Answer("", then=tap.take_question_down)
    if (changes := unpacked(tap.value)) is None:
        return None
    if tap.action == Action.CHANGE:
        outcome = await tournaments.configure(context.world, person, code, changes)
    elif await context.replies.is_first_in_a_minute(tap.chat, f"another for {tap.tapper.message_id}"):
        outcome = await open_for(context, Sender(tap.chat, person, False, tap.tapper.words), changes)
    else:
        return Answer("")
    if isinstance(outcome, StoredTournament):
        await bring_down(context, tap.chat, outcome.code)
    return replace(tap.answer(outcome, "chat-saved"), then=tap.take_question_down)


async def _leave(tap: _Tap) -> Answer:
    person = tap.tapper.person
    outcome = await tournaments.leave(tap.context.world, person, tap.stored.code)
    was_in = tap.stored.is_entered(person.id)
    return tap.answer(outcome, "chat-tournament-you-are-out" if was_in else "chat-tournament-not-in")


async def _start(tap: _Tap) -> Answer:
    if tap.stored.state.status != "open":
        return Answer(tap.tapper.words("refusal-wrong_status-tournament_started"))
    outcome = await tournaments.start(tap.context.world, tap.tapper.person, tap.stored.code)
    return tap.answer(outcome, "chat-tournament-started")


async def _stop(tap: _Tap) -> Answer:
    outcome = await tournaments.stop(tap.context.world, tap.tapper.person, tap.stored.code)
    return tap.answer(outcome, "chat-tournament-closed-stopped")


async def _turn_page(tap: _Tap) -> Answer | None:
    if tap.value not in _PAGES:
        return None
    if tap.value == OPTIONS and tap.stored.state.status != "open":
        return Answer(tap.tapper.words("refusal-wrong_status-tournament_started"))
    world, person = tap.context.world, tap.tapper.person
    refusal = await tournament_messages.turn_to(world, person, tap.stored.code, tap.chat, tap.value)
    return (
        tap.answer(refusal, "chat-tournament-stop-question")
        if refusal or tap.value == STOPPING
        else Answer("")
    )


async def _standings(tap: _Tap) -> Answer:
    await bring_down(tap.context, tap.chat, tap.stored.code)
    return Answer(tap.tapper.words("chat-tournament-below"))


async def _again(tap: _Tap) -> Answer:
    group = tap.chat if isinstance(tap.chat, Group) else None
    outcome = await tournament_messages.open_again(
        tap.context.world, tap.tapper.person, tap.stored.code, group
    )
    if group is None and isinstance(outcome, StoredTournament):
        await bring_down(tap.context, tap.chat, outcome.code)
    return tap.answer(outcome, "chat-tournament-opened-again")


async def _own_place(tap: _Tap) -> Answer:
    return Answer(own_place(tap.stored, tap.tapper.person.id, tap.tapper.words), stays=True)


async def _own_table(tap: _Tap) -> Answer | None:
    if not isinstance(tap.chat, Private):
        return None
    if await tournament_messages.go_to_table(tap.context.world, tap.tapper.person, tap.stored, tap.chat):
        return Answer(tap.tapper.words("chat-board-below"))
    return await _standings(tap)


async def _configure(tap: _Tap) -> Answer | None:
    if (changes := _choices(tap).get(tap.value)) is None:
        return None
    outcome = await tournaments.configure(tap.context.world, tap.tapper.person, tap.stored.code, changes)
    return tap.answer(outcome, "chat-saved")


def _choices(tap: _Tap) -> dict[str, Changes]:
    """What each key of the tapped row means, by its value."""
    match tap.action:
        case Action.SET_GAME:
            return {game.id: Changes(game) for game in GAMES.values()}
        case Action.SET_RULES:
            return {each: Changes(rule_set=each) for each in offered(GAMES[tap.stored.state.game])}
        case Action.SET_ROUNDS:
            return {str(each): Changes(rounds=each) for each in ROUNDS}
        case Action.SET_PACE:
            return {str(each): Changes(turn_seconds=each) for each in PACES}
    later = {str(each): Changes(starts_at=now_ms() + each * SECOND) for each in WAITS}
    return {"0": Changes(starts_at=None), **later}


_ACTIONS: dict[Action, Callable[[_Tap], Awaitable[Answer | None]]] = {
    Action.JOIN: _join,
    Action.LEAVE: _ask_to_leave,
    Action.LEAVE_GAME: _leave_or_stay,
    Action.STAY: _leave_or_stay,
    Action.CHANGE: _change_or_keep,
    Action.OPEN_ANOTHER: _change_or_keep,
    Action.KEEP: _change_or_keep,
    Action.START: _start,
    Action.STOP: _stop,
    Action.PAGE: _turn_page,
    Action.STANDINGS: _standings,
    Action.OWN_PLACE: _own_place,
    Action.OWN_TABLE: _own_table,
    Action.AGAIN: _again,
}
_AFTER_THE_END = {Action.PAGE, Action.STANDINGS, Action.OWN_PLACE, Action.OWN_TABLE, Action.AGAIN}
