"""Telling the owner that the store holds another bot's data, as it does after a change of token."""

from collections.abc import Mapping

from firefrost.owners_store import playground_id
from infra.backups.holdings import Holding

_MOST_NAMED = 3


def others_in(held: Mapping[int, Holding], bot_id: int) -> list[int]:
    """The other bots that have data there, real ones first."""
    others = [each for each, holding in held.items() if each != bot_id and holding >= Holding.PEOPLE]
    return sorted(others, key=lambda each: (not is_real(each), -held[each], each))


def in_place_of_ours(held: Mapping[int, Holding], bot_id: int) -> list[int]:
    """A /start is not enough to make the store ours: that is how an owner finds the league empty."""
    return [] if held[bot_id] == Holding.GAMES else others_in(held, bot_id)


def is_real(bot_id: int) -> bool:
    return bot_id > 0 and bot_id != playground_id()


def advice(others: list[int], bot_id: int) -> str:
    named = ", ".join(map(_named, others[:_MOST_NAMED])) + (" and more" if others[_MOST_NAMED:] else "")
    found = f"The store holds another bot's data, that of {named}, and no game of this one, {_named(bot_id)}."
    if not is_real(others[0]):
        return f"{found} That is as it should be, if you were only trying things out."
    return (
        f"{found} If BOT_TOKEN is wrong, put the right one back. To move to this bot, run "
        f"`firefrost backup --bot {others[0]} FILE`, which needs no old token, "
        "and then `firefrost restore FILE`."
    )


def _named(bot_id: int) -> str:
    if bot_id == playground_id():
        return f"the playground ({bot_id})"
    return f"bot {bot_id}" if bot_id > 0 else f"test bot {bot_id}"
