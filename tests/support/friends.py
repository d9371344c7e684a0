"""People who have played together, on a running server."""

from engine.table.clock import DAY
from infra.accounts.people import Person
from tests.support.games import play_to_the_end, settled, started


async def played_together(app, users, clock=None, options=None):
    """The first wins, and all let the bot write. With a clock, that was yesterday."""
    people = [Person(user.id, user.name) for user in users]
    for user in users:
        app.tg.allow_writing(user)
        await app.request(user, "PATCH", "/api/me", json={"may_write": True, "language": "en"})
    stored = await play_to_the_end(
        app.services, await started(app.services, people, options=options), people[0]
    )
    for user in users:
        await settled(app.services, user.id)
    if clock is not None:
        await clock.advance_with_workers(app.services, DAY)
    return stored


async def call_to(tg, user):
    return await tg.until(lambda: tg.private_chat(user).find("is calling you"))
