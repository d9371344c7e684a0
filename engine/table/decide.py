"""The one door through which people, computers and clocks change a table."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec import Struct

from engine.game import Seat
from engine.table import commands as c
from engine.table import facts as f
from engine.table import latecomers, lobby, playing
from engine.table.commands import Command, Refusal
from engine.table.decision import Decision
from engine.table.facts import Entry, Fact, Member, Millis
from engine.table.fold import next_version, opened
from engine.table.notes import Note
from engine.table.state import Table
from engine.table.waking import wake


class Decided(Struct, frozen=True):
    table: Table
    entry: Entry | None
    """None when the command is accepted and has nothing to do."""
    errors: Sequence[Exception] = ()
    """Those of computer players, for which the fallback was played."""

    @property
    def facts(self) -> Sequence[Fact]:
        return self.entry.facts if self.entry else ()


def open_table(
    opening: f.Opened,
    member: Member,
    commands: Sequence[Command],
    now: Millis,
    chance: Random,
    seated: Sequence[Member] = (),
) -> Decided | Refusal:
    """A new table, with those who are `seated` and what its opener asks of it straight away, as one entry."""
    if refusal := lobby.opening_fault(opening):
        return refusal
    decision = Decision(opened(opening, now), now, chance)
    decision.facts.append(opening)
    for each in seated:
        if refusal := lobby.seat_person(decision, each):
            return refusal
    for command in commands:
        if refusal := _route(decision, member, command):
            return refusal
    if decision.table.terms.started_by == "opening":
        lobby.fill_with_computers(decision, decision.table.seat_range[0])
        lobby.deal_cards(decision)
    return _decided(decision)


def decide(
    table: Table,
    member: Member | None,
    command: Command,
    now: Millis,
    chance: Random,
    notes: Mapping[Member, Note] = {},
) -> Decided | Refusal:
    """`member` is the sender: None for the clock, and for somebody who has never sat here."""
    decision = Decision(table, now, chance, command.notes if isinstance(command, c.Wake) else notes)
    return _route(decision, member, command) or _decided(decision)


def _decided(decision: Decision) -> Decided:
    if not decision.facts:
        return Decided(decision.table, None)
    playing.count_votes(decision)
    return Decided(next_version(decision.table, decision.now), decision.entry, decision.errors)


def _route(decision: Decision, member: Member | None, command: Command) -> Refusal | None:
    table = decision.table
    seat = table.seat_of(member)
    match command:
        case c.Wake():
            wake(decision, command)
            return None
        case c.Stop(admin=True, withdraw=False):
            if not table.is_live:
                return Refusal("wrong_status")
            decision.add(f.Closed(stopped=True))
            return None
        case c.Join() if seat is None:
            if table.status != "lobby" or member is None:
                return Refusal("wrong_status")
            return lobby.join(decision, member, command)
        case c.TakeOver() if member is not None:
            return latecomers.take_over(decision, member, command)
    if seat is None:
        return Refusal("not_seated")
    if table.status == "lobby":
        return _in_lobby(decision, seat, command)
    if table.status == "playing":
        return _in_game(decision, seat, command)
    return _afterwards(decision, command)


def _in_lobby(decision: Decision, seat: Seat, command: Command) -> Refusal | None:
    player = decision.table.players[seat]
    is_host = player.member == decision.table.host
    match command:
        case c.Join():
            pass
        case c.Leave():
            lobby.leave(decision, player)
        case c.ChooseLook():
            return lobby.choose_look(decision, player, command)
        case c.Start():
            return lobby.start(decision, player, command)
        case c.AddComputer() | c.Remove() | c.Readmit() | c.Configure() | c.Stop() if not is_host:
            return Refusal("not_host")
        case c.AddComputer():
            return lobby.add_computer(decision, command)
        case c.Remove():
            return lobby.remove(decision, player, command)
        case c.Readmit():
            lobby.readmit(decision, command)
        case c.Configure():
            return lobby.configure(decision, command)
        case c.Stop(withdraw=False):
            decision.add(f.Closed(stopped=True))
        case _:
            return Refusal("wrong_status")
    return None


def _in_game(decision: Decision, seat: Seat, command: Command) -> Refusal | None:
    member = decision.table.players[seat].member
    assert member is not None
    match command:
        case c.Play():
            return playing.play(decision, seat, command)
        case c.Join():
            playing.come_back(decision, seat)
        case c.Leave():
            playing.leave(decision, seat)
        case c.Skip():
            return playing.skip(decision)
        case c.Configure(latecomers=bool(allowed)) if command == c.Configure(latecomers=allowed):
            return (
                lobby.configure(decision, command) if member == decision.table.host else Refusal("not_host")
            )
        case c.PauseGame() | c.Resume() if member != decision.table.host:
            return Refusal("not_host")
        case c.PauseGame():
            return playing.pause(decision)
        case c.Resume():
            playing.resume(decision)
        case c.Stop() if decision.table.terms.must_finish:
            return Refusal("wrong_status", "must_finish")
        case c.Stop() if decision.table.terms.one_try:
            return Refusal("wrong_status", "one_try")
        case c.Stop():
            playing.vote_to_stop(decision, seat, withdraw=command.withdraw)
        case _:
            return Refusal("wrong_status")
    return None


def _afterwards(decision: Decision, command: Command) -> Refusal | None:
    match command:
        case c.Join() | c.Leave():
            pass
        case c.Rematch(code) if decision.table.status == "over" and decision.table.terms.rematch:
            if decision.table.rematch is None:
                decision.add(f.RematchOpened(code))
        case _:
            return Refusal("wrong_status")
    return None
