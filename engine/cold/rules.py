"""The course of a game of Cold Games: eight rounds of aim, stance, duel and sharing."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.cold.cards import ROUNDS, ROW_SIZE, Card, Deal, Options
from engine.cold.duel import duel
from engine.cold.events import (
    Decided,
    Event,
    FrozenOut,
    RowDealt,
    StewardPassed,
    StewardTaken,
    Took,
    WandsShown,
)
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.state import Player, Stance, State
from engine.game import Seat
from engine.seats import clockwise, with_item, without

Transition = tuple[State, tuple[Event, ...]]


def start(seats: int, options: Options, deal: Deal) -> Transition:
    events: list[Event] = []
    return _begin_round(State(options, deal, (Player(),) * seats), events), tuple(events)


def legal(state: State, seat: Seat) -> Sequence[Move]:
    if seat not in state.to_move:
        return ()
    if state.phase == "stance":
        return (Fight(), Surrender())
    if state.phase == "sharing":
        takes: list[Move] = [Take(points) for points in dict.fromkeys(state.row)]
        return [*takes, Steward()] if state.steward_on_offer else takes
    player = state.players[seat]
    held: dict[Card, int] = {"attack": player.attacks, "blank": player.blanks}
    targets = without(state.survivors, seat)
    return [Aim(card, target) for card, count in held.items() if count for target in targets]


def advance(state: State, seat: Seat, move: Move) -> Transition:
    events: list[Event] = []
    player = state.players[seat]
    match move:
        case Aim():
            state = _aim(state, seat, move, events)
        case Fight():
            state = _take_stance(state, seat, "fight", events)
        case Surrender():
            state = _take_stance(state, seat, "surrender", events)
        case Take(points):
            events.append(Took(seat, points))
            players = with_item(state.players, seat, replace(player, points=player.points + points))
            state = _next_sharer(replace(state, players=players, row=without(state.row, points)), events)
        case Steward():
            events.append(StewardTaken(seat))
            state = _next_sharer(replace(state, steward=seat, steward_on_offer=False), events)
    return state, tuple(events)


def scores(state: State) -> tuple[int, ...]:
    return tuple(player.points for player in state.players)


def merits(state: State) -> list[tuple[int, ...]]:
    return [(player.is_in, player.points, -player.freezes) for player in state.players]


def winners(state: State) -> tuple[Seat, ...]:
    standing = merits(state)
    return tuple(seat for seat in state.survivors if standing[seat] == max(standing))


def _begin_round(state: State, events: list[Event]) -> State:
    dealt = state.deal.points[state.round * ROW_SIZE : (state.round + 1) * ROW_SIZE]
    left = state.row if state.options.sharing == "all" else ()
    row = tuple(sorted(left + dealt, reverse=True))
    events.append(RowDealt(state.round + 1, row))
    players = tuple(replace(player, aim=None, stance=None) for player in state.players)
    return State(
        state.options, state.deal, players, "aim", state.survivors, state.round + 1, state.steward, row
    )


def _decide(state: State, seat: Seat, player: Player, events: list[Event]) -> State:
    events.append(Decided(seat))
    return replace(
        state, players=with_item(state.players, seat, player), to_move=without(state.to_move, seat)
    )


def _aim(state: State, seat: Seat, aim: Aim, events: list[Event]) -> State:
    player = state.players[seat]
    if aim.card == "attack":
        player = replace(player, aim=aim, attacks=player.attacks - 1)
    else:
        player = replace(player, aim=aim, blanks=player.blanks - 1)
    state = _decide(state, seat, player, events)
    if state.to_move:
        return state
    events.append(WandsShown(tuple(p.aim.target if p.aim else None for p in state.players)))
    return replace(state, phase="stance", to_move=state.survivors)


def _take_stance(state: State, seat: Seat, stance: Stance, events: list[Event]) -> State:
    state = _decide(state, seat, replace(state.players[seat], stance=stance), events)
    return state if state.to_move else _fight_duel(state, events)


def _fight_duel(state: State, events: list[Event]) -> State:
    aims = {seat: player.aim for seat, player in enumerate(state.players) if player.aim}
    surrendered = [seat for seat in aims if state.players[seat].stance == "surrender"]
    outcome = duel(state.round, aims, surrendered, forfeit=state.options.forfeit)
    events.append(outcome)

    players = list(state.players)
    for shot in outcome.shown:
        owner = players[shot.seat]
        if shot.card == "attack":
            players[shot.seat] = replace(owner, attacks_shown=owner.attacks_shown + 1)
        else:
            players[shot.seat] = replace(owner, blanks_shown=owner.blanks_shown + 1)
    for seat in outcome.hits:
        players[seat] = replace(players[seat], freezes=players[seat].freezes + 1)
    events.extend(FrozenOut(seat) for seat in aims if not players[seat].is_in)

    state = replace(state, players=tuple(players), duel=outcome)
    if len(state.survivors) < 2:
        return replace(state, phase="over")
    queue = tuple(seat for seat in clockwise(state.steward, len(players)) if seat in outcome.sharers)
    return _share(replace(state, phase="sharing", steward_on_offer=True), queue, events)


def _next_sharer(state: State, events: list[Event]) -> State:
    goes_again = state.queue[:1] if state.options.sharing == "all" else ()
    return _share(state, state.queue[1:] + goes_again, events)


def _share(state: State, queue: tuple[Seat, ...], events: list[Event]) -> State:
    if queue and state.row:
        return replace(state, queue=queue, to_move=queue[:1])
    steward = next(seat for seat in clockwise(state.steward, len(state.players)) if state.players[seat].is_in)
    if steward != state.steward:
        events.append(StewardPassed(steward))
    state = replace(state, steward=steward, steward_on_offer=False, queue=(), to_move=())
    return replace(state, phase="over") if state.round == ROUNDS else _begin_round(state, events)
