"""The owner's status, the digest, and news of maintenance."""

from collections.abc import Iterable
from datetime import UTC, tzinfo
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton

from bot.buttons import button
from bot.context import Context
from bot.text import Post, bold, escaped
from engine.table.facts import Millis
from features.maintenance import actions as maintenance
from features.maintenance.wording import state_lines
from features.status import digest
from features.status.figures import up_to_now
from features.status.wording import Section, digest_sections, status_sections
from infra.chat.places import Private
from locales.words import Words


class StatusAction(StrEnum):
    """Each names the state that it wants, so that a second tap or an old key cannot undo the first."""

    REFRESH = "refresh"
    DIGEST_ON = "digest_on"
    DIGEST_OFF = "digest_off"
    MAINTENANCE_ON = "maintenance_on"
    MAINTENANCE_OFF = "maintenance_off"


class StatusTap(CallbackData, prefix="status"):
    action: StatusAction
    redraws: bool = True
    """Else it is under a digest, which must keep its figures."""


async def zone_of(context: Context, owner: Private) -> tzinfo:
    return (await context.profiles.get(owner.chat_id)).time_zone or UTC


async def status_post(context: Context, owner: Private) -> Post:
    world, words = context.world, await context.words_in(owner)
    state, has_digest = await maintenance.state(world), await digest.asked_at(world) is not None
    sections = [
        *status_sections(await up_to_now(world), words),
        state_lines(state, words, await zone_of(context, owner)),
    ]
    actions = (
        StatusAction.REFRESH,
        StatusAction.DIGEST_OFF if has_digest else StatusAction.DIGEST_ON,
        StatusAction.MAINTENANCE_ON if state.since is None else StatusAction.MAINTENANCE_OFF,
    )
    return Post(_html(sections), [[_key(action, words)] for action in actions])


async def digest_post(context: Context, owner: Private, due: Millis) -> Post:
    words = await context.words_in(owner)
    sections = digest_sections(*await digest.weeks_before(context.world, due), words)
    return Post(_html(sections), [[_key(StatusAction.DIGEST_OFF, words, redraws=False)]])


async def maintenance_post(context: Context, owner: Private, news: str, state: maintenance.State) -> Post:
    words = await context.words_in(owner)
    lines = [words(f"owner-maintenance-{news}"), *state_lines(state, words, await zone_of(context, owner))]
    return Post(_html([lines]), [[_key(StatusAction.MAINTENANCE_OFF, words)]])


def _key(action: StatusAction, words: Words, *, redraws: bool = True) -> InlineKeyboardButton:
    return button(words(f"owner-key-{action}"), StatusTap(action=action, redraws=redraws))


def _html(sections: Iterable[Section]) -> str:
    return "\n\n".join("\n".join([bold(heading), *map(escaped, lines)]) for heading, *lines in sections)
