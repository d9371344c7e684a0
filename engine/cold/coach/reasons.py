"""Why one move is better than another. Facts come from the view, and frequencies from the play-outs."""

from collections.abc import Iterator

from engine.cold.cards import ATTACKS
from engine.cold.computer.reading import ColdSight, lead, own, rivals
from engine.cold.moves import Aim, Fight, Move, Steward, Surrender, Take
from engine.cold.view import View
from engine.game import Seat
from engine.story import Phrase
from engine.trials import Trial


def name_move(move: Move) -> Phrase:
    match move:
        case Aim(card, target):
            return Phrase(f"move-{card}", {"name": (target,)})
        case Take(points):
            return Phrase("move-take", {}, {"count": points})
    return Phrase({Fight(): "move-fight", Surrender(): "move-surrender", Steward(): "move-steward"}[move])


def explain(sight: ColdSight, better: Trial[Move], worse: Trial[Move]) -> Phrase:
    view = sight.view
    if view.phase == "sharing":
        return _of_sharing(view, better.move, worse.move)
    if view.phase == "stance":
        return _for_fighting(view, better) if better.move == Fight() else _for_surrendering(view, worse)
    odds = _why("odds", often=round(100 * better.chance), seldom=round(100 * worse.chance))
    return next(_of_aim(view, better, worse), odds)


def _of_sharing(view: View, better: Move, worse: Move) -> Phrase:
    if isinstance(better, Take) and isinstance(worse, Take):
        return _why("more-points", count=better.points, other=worse.points)
    if isinstance(better, Take):
        return _why("steward-useless" if view.round == view.rounds else "points", count=better.points)
    is_free = view.options.sharing == "all" and len(view.queue) == 1
    return _why("steward-free") if is_free else _why("steward", count=view.row[0])


def _for_fighting(view: View, fighting: Trial[Move]) -> Phrase:
    me = own(view)
    assert me.aim is not None
    aimers, behind = view.aiming_at(me.seat), -lead(view, me.seat)
    if not aimers:
        return _why("no-wands")
    if all(view.players[seat].attacks_shown == ATTACKS for seat in aimers):
        return _why("no-attacks")
    if view.round == view.rounds and behind > 0:
        return _why("last-chance", count=behind)
    if fighting.tallies["hits"] >= 0.5 and _is_best_rival(view, me.aim.target):
        return _why("attack-laid", me.aim.target)
    if fighting.tallies["hits"] > 2 * fighting.tallies["shares"]:
        return _why("attack-lands", me.aim.target, often=fighting.percent("hits"))
    return _why("share", often=fighting.percent("shares"), count=view.row[0])


def _for_surrendering(view: View, fighting: Trial[Move]) -> Phrase:
    me = own(view)
    aimers = view.aiming_at(me.seat)
    if fighting.tallies["out"] >= 0.08:
        return _why("frozen-out", count=len(aimers), often=fighting.percent("out"))
    if view.options.forfeit and (denied := [seat for seat in aimers if _is_best_rival(view, seat)]):
        return _why("denies", denied[0])
    if view.options.forfeit and fighting.tallies["hit"] < 0.2:
        return _why("denies-all")
    return _why("hit", often=fighting.percent("hit"), seldom=fighting.percent("shares"))


def _of_aim(view: View, better: Trial[Move], worse: Trial[Move]) -> Iterator[Phrase]:
    good, bad = better.move, worse.move
    assert isinstance(good, Aim) and isinstance(bad, Aim)
    target, other = view.players[good.target], view.players[bad.target]
    flees = worse.tallies["target_flees"] - better.tallies["target_flees"]
    if view.options.forfeit and flees >= 0.15:
        is_cornered = other.freezes == view.freeze_limit - 1 and worse.tallies["target_flees"] > 0.5
        name = "will-flee" if is_cornered else "may-flee"
        yield _why(name, bad.target, often=worse.percent("target_flees"))
    if good.card == "attack" and target.freezes == view.freeze_limit - 1 and better.tallies["hits"] >= 0.2:
        yield _why("finishes", good.target, count=target.points)
    if target.points > other.points:
        players = {"name": (good.target,), "other": (bad.target,)}
        yield Phrase("why-bigger-rival", players, {"count": target.points, "fewer": other.points})
    if (good.card, bad.card) == ("attack", "blank"):
        yield _why("attack", good.target, often=better.percent("hits"))
    if (good.card, bad.card) == ("blank", "attack"):
        yield _why("keep-attack")
    if good.card == "attack" and flees >= 0.1:
        yield _why("stands", good.target, often=better.percent("hits"), seldom=worse.percent("hits"))
    if good.target != bad.target and _shares_sooner(view, good.target, bad.target):
        yield Phrase("why-shares-sooner", {"name": (good.target,), "other": (bad.target,)})


def _shares_sooner(view: View, one: Seat, other: Seat) -> bool:
    return (one - view.steward) % len(view.players) < (other - view.steward) % len(view.players)


def _is_best_rival(view: View, seat: Seat) -> bool:
    others = (view.players[each] for each in rivals(view, own(view).seat) if each != seat)
    return all(view.players[seat].points > other.points for other in others)


def _why(name: str, *seats: Seat, **values: int) -> Phrase:
    return Phrase(f"why-{name}", {"name": seats} if seats else {}, values)
