"""Why one move is better than another. Facts come from the view, and frequencies from the play-outs."""

from collections.abc import Iterator

from engine.cold.cards import ATTACKS
from engine.cold.computer.reading import ColdSight, lead, own, rivals
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View
from engine.game import Seat
from engine.story import Phrase
from engine.trials import Difference, Trial, difference, weightiest

WITHIN_REACH = 10
"""A rival who is further behind the seat, and not the best of them, is not worth naming."""

Reasons = Iterator[tuple[Difference, Phrase]]


def name_move(move: Move) -> Phrase:
    match move:
        case Aim(card, target):
            return Phrase(f"move-{card}", {"name": (target,)})
        case Take(points):
            return Phrase("move-take", {}, {"count": points})
    return Phrase({Fight(): "move-fight", Surrender(): "move-surrender", Steward(): "move-steward"}[move])


def explain(sight: ColdSight, better: Trial[Move], worse: Trial[Move]) -> Phrase | None:
    view = sight.view
    if view.phase == "sharing":
        return _of_sharing(view, better.move, worse.move)
    if view.phase == "aim":
        return weightiest(_of_aim(view, better, worse)) or _of_bluffing(view, better.move, worse.move)
    if better.move == Fight():
        return _of_having_no_choice(view) or weightiest(_for_fighting(view, better, worse))
    return weightiest(_for_surrendering(view, better, worse))


def _of_sharing(view: View, better: Move, worse: Move) -> Phrase | None:
    is_last = view.round == view.rounds
    if isinstance(better, Take) and isinstance(worse, Take):
        return _why("more-points", count=better.points, other=worse.points)
    if isinstance(better, Take):
        return _why("steward-useless" if is_last else "points", count=better.points)
    assert isinstance(worse, Take)
    if view.options.sharing == "all" and len(view.queue) == 1:
        return None if is_last else _why("steward-free")
    return None if is_last else _why("steward", count=worse.points)


def _of_having_no_choice(view: View) -> Phrase | None:
    seat = own(view).seat
    if not (aimers := view.aiming_at(seat)):
        return _why("no-wands")
    if all(view.players[aimer].attacks_shown == ATTACKS for aimer in aimers):
        return _why("no-attacks")
    if view.round == view.rounds and lead(view, seat) < 0:
        return _why("last-chance", count=-lead(view, seat))
    return None


def _for_fighting(view: View, fighting: Trial[Move], surrendering: Trial[Move]) -> Reasons:
    me = own(view)
    assert me.aim is not None
    if shares := difference(f"shares {me.seat}", fighting, surrendering):
        yield shares, _why("share", **shares.percents)
    if me.aim.card == "attack" and (hits := difference("hits", fighting, surrendering)):
        yield hits, _why("attack-lands", me.aim.target, **hits.percents)


def _for_surrendering(view: View, surrendering: Trial[Move], fighting: Trial[Move]) -> Reasons:
    seat = own(view).seat
    if out := difference(f"out {seat}", surrendering, fighting, less=True):
        yield out, _why("frozen-out", **out.percents)
    if hit := difference(f"hit {seat}", surrendering, fighting, less=True):
        yield hit, _why("hit", **hit.percents)
    for aimer in view.aiming_at(seat) if view.options.forfeit else ():
        if shares := difference(f"shares {aimer}", surrendering, fighting, less=True):
            yield shares, _why("denies", aimer, **shares.percents)


def _of_aim(view: View, better: Trial[Move], worse: Trial[Move]) -> Reasons:
    seat, good, bad = own(view).seat, better.move, worse.move
    assert isinstance(good, Aim) and isinstance(bad, Aim)
    # A sentence, the tally behind it, whether less of that is better, and whom else the sentence names.
    kinds: list[tuple[str, str, bool, Seat | None]] = []
    if view.options.forfeit and good.target != bad.target and difference(f"shares {seat}", better, worse):
        kinds += [("aim-stands", "target_flees", True, bad.target)]
    kinds += [("aim-shares", f"shares {seat}", False, None), ("aim-safer", f"hit {seat}", True, None)]
    for rival in _dangerous_rivals(view, seat):
        kinds += [
            ("aim-finishes", f"out {rival}", False, rival),
            ("aim-denies", f"shares {rival}", True, rival),
        ]
    kinds += [("aim-hits", f"hit {good.target}", False, None)]

    for name, tally, less, other in kinds:
        if found := difference(tally, better, worse, less=less):
            players = {"name": (good.target,)} | ({} if other is None else {"other": (other,)})
            values = {"card": good.card, "rival": "target" if other == good.target else "other"}
            yield found, Phrase(f"why-{name}", {**players}, {**values, **found.percents})


def _of_bluffing(view: View, better: Move, worse: Move) -> Phrase | None:
    """It tells in later rounds, and so not in the one that is played out."""
    match better, worse:
        case Aim("blank"), Aim("attack") if view.round < view.rounds:
            return _why("keep-attack")
    return None


def _dangerous_rivals(view: View, seat: Seat) -> list[Seat]:
    points = {rival: view.players[rival].points for rival in rivals(view, seat)}
    enough = min(view.players[seat].points - WITHIN_REACH, max(points.values()))
    return [rival for rival in points if points[rival] >= enough]


def _why(name: str, *seats: Seat, **values: int | str) -> Phrase:
    return Phrase(f"why-{name}", {"name": seats} if seats else {}, values)
