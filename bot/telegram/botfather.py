"""What only the bot's owner can set, in @BotFather, and what follows when it is not."""

from aiogram.types import User


def missing_settings(me: User, public_url: str | None, *, wants_inline: bool) -> list[str]:
    """A line for each, with its remedy. The bot runs without them."""
    return [*wrong_settings(me, public_url), *extras_left_off(me, public_url, wants_inline=wants_inline)]


def wrong_settings(me: User, public_url: str | None) -> list[str]:
    """Players meet these as something broken. A new bot has none."""
    found = []
    if public_url is None and me.has_main_web_app:
        found.append(
            "PUBLIC_URL is not set, so nothing serves the bot's main Mini App. "
            "Set it, or disable that in @BotFather."
        )
    if me.can_join_groups is False:
        found.append("The bot cannot be added to groups. Send /setjoingroups to @BotFather.")
    return found


def extras_left_off(me: User, public_url: str | None, *, wants_inline: bool) -> list[str]:
    found = []
    if public_url is not None and not me.has_main_web_app:
        found.append(
            "The bot has no main Mini App, so invitations open a chat in place of the table. In @BotFather: "
            f"Bot Settings, Configure Mini App, Enable Mini App, and send {public_url}/"
        )
    if wants_inline and not me.supports_inline_queries:
        found.append(
            "Inline mode is off, so nobody can play by typing the bot's name. Send /setinline to @BotFather."
        )
    if wants_inline and not me.supports_guest_queries:
        found.append(
            "Guest mode is off, so a mention in a chat without the bot opens no lobby. "
            "PlaceInLine it on in the bot's settings in @BotFather's Mini App."
        )
    return found
