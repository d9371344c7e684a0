"""What one seat, or a watcher, may know of a game of Cold Games."""

from msgspec import Struct

from engine.cold.cards import FREEZE_LIMIT, ROUNDS, Options
from engine.cold.events import Duel
from engine.cold.moves import Aim
from engine.cold.state import Phase, Player, Stance, State
from engine.game import Seat


class PlayerView(Struct, frozen=True):
    points: int
    freezes: int
    out: bool
    target: Seat | None
    """Where the wand points, once all wands are shown."""
    attacks_shown: int
    blanks_shown: int


class Own(Struct, frozen=True):
    """The viewer's own hand and choices of this round."""

    seat: Seat
    attacks: int
    blanks: int
    aim: Aim | None
    stance: Stance | None


class View(Struct, frozen=True, tag="cold", tag_field="game"):
    options: Options
    phase: Phase
    round: int
    rounds: int
    freeze_limit: int
    steward: Seat
    to_move: tuple[Seat, ...]
    players: tuple[PlayerView, ...]
    row: tuple[int, ...]
    """The point cards on offer, the highest first."""
    duel: Duel | None
    """This round's, once it has been fought."""
    queue: tuple[Seat, ...]
    """Those who have a share, in the order in which they take."""
    steward_on_offer: bool
    """The steward card may still be taken in this round."""
    own: Own | None

    def aiming_at(self, seat: Seat) -> tuple[Seat, ...]:
        return tuple(other for other, player in enumerate(self.players) if player.target == seat)


class Reveal(Struct, frozen=True):
    players: tuple[Own, ...]


def reveal(state: State) -> Reveal:
    return Reveal(tuple(_own(player, seat) for seat, player in enumerate(state.players)))


def view(state: State, seat: Seat | None) -> View:
    return View(
        options=state.options,
        phase=state.phase,
        round=state.round,
        rounds=ROUNDS,
        freeze_limit=FREEZE_LIMIT,
        steward=state.steward,
        to_move=state.to_move,
        players=tuple([_public(player, wands_shown=state.phase != "aim") for player in state.players]),
        row=state.row,
        duel=state.duel,
        queue=state.queue,
        steward_on_offer=state.steward_on_offer,
        own=None if seat is None else _own(state.players[seat], seat),
    )


def _public(player: Player, *, wands_shown: bool) -> PlayerView:
    target = player.aim.target if wands_shown and player.aim else None
    return PlayerView(
        player.points, player.freezes, not player.is_in, target, player.attacks_shown, player.blanks_shown
    )


def _own(player: Player, seat: Seat) -> Own:
    return Own(seat, player.attacks, player.blanks, player.aim, player.stance)
