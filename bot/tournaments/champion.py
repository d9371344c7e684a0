"""The end of a tournament, as a new message."""

import contextlib

from bot.context import Context
from bot.messages.telling import Mark
from bot.results.pictures import send_with_picture
from bot.telegram.outbox import MessageGone, TopicClosed, TopicGone
from bot.text import Post, bold, escaped
from bot.tournaments.buttons import STANDINGS, Action, again_button, standings_button
from bot.tournaments.message import row_text
from bot.tournaments.sheet import Sheet
from bot.tournaments.telling import own_place, title, verdict
from engine.table.clock import DAY
from engine.table.facts import Millis
from features.tournaments import actions as tournaments
from features.tournaments.podium import champions_podium
from features.tournaments.stored_tournament import DrawnStandings
from infra.accounts.people import FORGOTTEN
from infra.clock import now_ms

_PLACES, _MOST_ROWS = 3, 6


def champion_post(sheet: Sheet) -> Post:
    stored, words = sheet.stored, sheet.words
    again = [again_button(stored.code, words)]
    if stored.state.status == "closed":
        why = escaped(verdict(stored, words))
        keys = [[standings_button(stored.code, words)]] if sheet.reader and stored.state.has_scores else []
        return Post(f"{title(stored, words)}\n{why}", [*keys, again])
    size = words("chat-tournament-size", people=len(sheet.standings), rounds=stored.state.dealt)
    lines = [bold(verdict(stored, words)), title(stored, words), escaped(size), ""]
    best = sheet.standings[:_MOST_ROWS] if stored.state.has_scores else []
    lines += [row_text(sheet, each) for each in best if each.place <= _PLACES]
    if any(each.place > 1 and each.points == sheet.standings[0].points for each in sheet.standings):
        lines.append(escaped(words("chat-tournament-tie-break")))
    if sheet.reader is not None:
        lines += ["", escaped(own_place(stored, sheet.reader, words))]
        lines += [escaped(words("chat-tournament-find-again"))] if stored.state.has_scores else []
        return Post("\n".join(lines), [[standings_button(stored.code, words)], again])
    whole = sheet.start_button(words("chat-tournament-standings"), STANDINGS)
    return Post(
        "\n".join(lines), [[sheet.button(words("chat-tournament-place"), Action.OWN_PLACE), whole], again]
    )


async def announce(context: Context, sheet: Sheet, drawn: DrawnStandings) -> Millis | None:
    """In a group, however it ended, since an edit tells nobody. It loses a deleted name."""
    stored, mark = sheet.stored, Mark(context, sheet.stored.code, "told:group:end")
    if stored.state.ended_at is None:
        return None
    named = sum(person != FORGOTTEN for person in stored.people)
    has_lost_a_name = stored.state.status == "over" and drawn.people_named != named
    if drawn.has_named_champion and drawn.champion_id is not None and has_lost_a_name:
        with contextlib.suppress(MessageGone):
            post = champion_post(sheet)
            await context.outbox.edit(
                sheet.chat, drawn.champion_id, post, is_caption=drawn.champion_has_picture
            )
    elif not drawn.has_named_champion and now_ms() < stored.state.ended_at + DAY and not await mark.is_set():
        try:
            drawn.champion_id, drawn.champion_has_picture = await send(context, sheet)
        except TopicClosed:
            if sheet.chat.topic is None:
                raise
            raise TopicGone from None
        drawn.has_named_champion = True
        await mark.set()
    drawn.people_named = named
    return None


async def send(context: Context, sheet: Sheet, *, silent: bool = False) -> tuple[int, bool]:
    """Gives the message's id, and whether it has the picture."""
    stored = sheet.stored
    if stored.state.status == "closed":
        return await context.outbox.send(sheet.chat, champion_post(sheet), silent=silent), False

    async def is_current() -> bool:
        return await tournaments.look_at(context.world, stored.code) == stored

    podium, post = champions_podium(stored, sheet.words, sheet.links.bot_link()), champion_post(sheet)
    return await send_with_picture(
        context, sheet.chat, stored.code, podium, lambda _: post, is_current, silent=silent
    )
