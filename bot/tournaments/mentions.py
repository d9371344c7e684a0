"""Calling in the group, once a round, those to whom we may not write."""

import contextlib

from bot.context import Context
from bot.messages.telling import Mark
from bot.telegram.outbox import Silenced
from bot.text import Post, escaped, mentions
from bot.tournaments.buttons import OWN_TABLE
from bot.tournaments.calls import GRACE
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import LONGEST_NAME, moment, with_the_rest
from engine.table.facts import Millis
from features.tournaments.actions import LINK
from features.tournaments.stored_tournament import DrawnStandings
from infra.accounts.people import FORGOTTEN, Person
from infra.clock import now_ms

MOST_MENTIONED = 50
"""Telegram is reported to ring no more for one message."""


async def call_the_rest(context: Context, sheet: Sheet, drawn: DrawnStandings) -> Millis | None:
    """The mention goes with its round."""
    stored, state = sheet.stored, sheet.stored.state
    is_stale = drawn.called_round != state.dealt or not state.is_live
    if drawn.below_id is not None and is_stale and not drawn.has_named_champion:
        await context.outbox.delete(sheet.chat, drawn.below_id)
        drawn.below_id = None
    mark = Mark(context, stored.code, f"told:group:{state.dealt or state.starts_at}")
    is_soon = state.status == "open" and state.reminded
    if not (is_soon or state.tables_in_play) or await mark.is_set():
        return None
    first = await context.tables.get(stored.table_codes[0]) if state.dealt else None
    # By then the private calls have found out who has blocked us.
    if first and now_ms() < (due := first.table.opened_at + round(2 * GRACE * context.time_scale)):
        return due
    if (await context.groups.settings.get(sheet.chat.chat_id)).mentions:
        awaited = (
            [stored.people[each] for each in state.entered] if is_soon else await _not_there(context, sheet)
        )
        if rest := [each for each in awaited if not (await context.profiles.get(each.id)).may_write]:
            with contextlib.suppress(Silenced):
                drawn.below_id = await context.outbox.send(sheet.chat, mention_post(sheet, rest))
                drawn.called_round = state.dealt
    await mark.set()
    return None


def mention_post(sheet: Sheet, people: list[Person]) -> Post:
    state, words = sheet.stored.state, sheet.words
    named = [Person(each.id, each.name[:LONGEST_NAME]) for each in people[:MOST_MENTIONED]]
    called = with_the_rest(mentions(named, words), len(people) - len(named), words)
    if state.dealt or state.starts_at is None:
        text = escaped(words("chat-tournament-mention", round=state.dealt))
        key = sheet.start_button(words("chat-tournament-own-table"), OWN_TABLE, "primary")
    else:
        text = f"{escaped(words('chat-tournament-reminder'))} {moment(state.starts_at)}"
        key = sheet.start_button(words("chat-tournament-call-me"), LINK)
    return Post(f"🔔 {text}\n{called}", [[key]])


async def _not_there(context: Context, sheet: Sheet) -> list[Person]:
    """Those who have neither moved at their table, nor have it open."""
    people = []
    for code in sheet.stored.table_codes:
        if (
            (stored := await context.tables.get(code))
            and (match := stored.table.match)
            and stored.table.is_live
        ):
            seats = [seat for seat in range(len(stored.table.players)) if seat not in match.chosen]
            people += await context.presence.absent(code, filter(None, map(stored.person_at, seats)))
    return [person for person in people if person != FORGOTTEN and sheet.stored.is_entered(person.id)]
