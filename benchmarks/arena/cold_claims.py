"""The coach's sentences about Cold Games, checked on the engine."""

from collections.abc import Callable

from benchmarks.arena.claims import Claim, Round, Said
from engine.cold.events import Duel, FrozenOut
from engine.cold.moves import Aim, Fight, Steward, Surrender, Take
from engine.game import Seat


def claim(sentence: str, said: Said) -> Claim:
    return {"aim": _of_aim, "stance": _of_stance, "sharing": _of_sharing}[said.state.phase](said)[sentence]


def _of_aim(said: Said) -> dict[str, Claim]:
    seat, target, other = said.seat, said.values.get("name", -1), said.values.get("other", -1)
    is_named = said.better == Aim(said.values.get("card", "blank"), target)
    is_bluff = (said.better.card, said.worse.card) == ("blank", "attack")

    def target_flees(round: Round) -> bool:
        (duel,) = round.all(Duel)
        wands = next(event.targets for event in round.events if hasattr(event, "targets"))
        return wands[seat] in duel.surrendered

    return {
        "aim-stands": Claim(
            is_named and other == said.worse.target and said.state.options.forfeit, target_flees
        ),
        "aim-shares": Claim(is_named, _shares(seat)),
        "aim-safer": Claim(is_named, _is_hit(seat)),
        "aim-hits": Claim(is_named, _is_hit(target)),
        "aim-finishes": Claim(is_named, _goes_out(other)),
        "aim-denies": Claim(is_named, _shares(other)),
        "keep-attack": Claim(is_bluff and said.state.round < 8),
    }


def _of_stance(said: Said) -> dict[str, Claim]:
    state, seat, named = said.state, said.seat, said.values.get("name", -1)
    me, fights, flees = state.players[seat], said.better == Fight(), said.better == Surrender()
    aimers = {each: p for each, p in enumerate(state.players) if p.aim and p.aim.target == seat}
    behind = max(p.points for p in state.players if p.is_in) - me.points

    def lands(round: Round) -> bool:
        return any(shot.seat == seat and shot.card == "attack" for shot in round.all(Duel)[0].shown)

    return {
        "no-wands": Claim(fights and not aimers),
        "no-attacks": Claim(fights and all(p.aim.card == "blank" and not p.attacks for p in aimers.values())),
        "last-chance": Claim(fights and state.round == 8 and behind == said.values.get("count")),
        "share": Claim(fights, _shares(seat)),
        "attack-lands": Claim(fights and me.aim == Aim("attack", named), lands),
        "frozen-out": Claim(flees, _goes_out(seat)),
        "hit": Claim(flees, _is_hit(seat)),
        "denies": Claim(flees and named in aimers and state.options.forfeit, _shares(named)),
    }


def _of_sharing(said: Said) -> dict[str, Claim]:
    state, moves, card = said.state, (said.better, said.worse), Take(said.values.get("count", 0))
    goes_on, is_alone = state.round < 8, state.queue == (said.seat,) and state.options.sharing == "all"
    lesser = Take(said.values.get("other", 0))
    return {
        "more-points": Claim(moves == (card, lesser) and card.points > lesser.points),
        "steward-useless": Claim(moves == (card, Steward()) and not goes_on),
        "points": Claim(moves == (card, Steward()) and goes_on),
        "steward": Claim(moves == (Steward(), card) and goes_on),
        "steward-free": Claim(said.better == Steward() and goes_on and is_alone),
    }


def _shares(seat: Seat) -> Callable[[Round], bool]:
    """A duel that ends the game is followed by no sharing."""
    return lambda round: seat in round.all(Duel)[0].sharers and len(round.after.survivors) > 1


def _is_hit(seat: Seat) -> Callable[[Round], bool]:
    return lambda round: seat in round.all(Duel)[0].hits


def _goes_out(seat: Seat) -> Callable[[Round], bool]:
    return lambda round: FrozenOut(seat) in round.events
