"""Edits ring no phone, so a player whose turn has waited is called."""

import pytest

from bot.buttons import TableAction
from engine.table.clock import DAY, MINUTE
from infra.clock import now_ms
from tests.support.chat import ChatTable, boards


def mentions_of(user, chat):
    return [message for message in chat.history if user.id in message.mentions]


async def test_a_late_player_is_mentioned_once_and_the_mention_goes_when_the_turn_does(
    tg, group, game, ann, bob
):
    [mention] = await tg.until(lambda: mentions_of(bob, group))
    await game.key(ann, 1)
    await game.shows("Ann ✅")
    assert mentions_of(bob, group) == [mention]
    assert not mention.silent

    await game.key(bob, 2)

    await tg.until(lambda: mention.deleted)


async def test_a_player_at_the_mini_app_is_not_mentioned(app):
    ann, bob = people = [app.tg.add_user(name) for name in ("Ann", "Bob")]
    group = app.tg.add_group("Friends", members=people)
    table = await ChatTable.open(app, group, people, start=False)
    await (await app.connect(ann, table.code)).send("ping")

    await table.start(ann)

    [mention] = await app.tg.until(lambda: mentions_of(bob, group))
    assert mention.mentions == [bob.id]


async def test_a_group_can_turn_mentions_off(chat_app, tg, group, lobby, ann, admin):
    tg.say(admin, group, "/settings@firefrost_bot")
    await tg.tap(admin, await tg.until(lambda: group.find(button="Do not mention")), "Do not mention")
    await lobby.start(ann)

    while (await chat_app.server.bot.context.boards.get(lobby.code, f"g{group.id}/0"))[1].reminded_turn == 0:
        await lobby.tap(ann, "My cards")

    assert mentions_of(ann, group) == []


async def test_a_name_full_of_markup_reads_as_typed_when_it_joins_is_mentioned_and_wins(chat_app, tg):
    name = "a_b*[<i>&"
    user, quitter = people = [tg.add_user(name), tg.add_user("Bob")]
    group = tg.add_group("Friends", members=people)
    table = await ChatTable.open(chat_app, group, people, start=False)
    await table.shows(f"{name} (host)")
    await table.start(user)
    assert name in (await tg.until(lambda: mentions_of(user, group)))[0].text

    # Bob only ever passes, so the other wins.
    phones = [await chat_app.connect(each, table.code) for each in (user, quitter)]
    while phones[0].table["status"] == "playing":
        for phone, choice in zip(phones, (0, -1), strict=True):
            await phone.reach(max(each.table["version"] for each in phones))
            if legal := phone.table["legal"]:
                await phone.move(legal[-1] if phone.table["view"]["phase"] == "pick" else legal[choice])
        await phones[0].reach(phones[1].table["version"])

    await table.shows(f"{name} wins!")
    assert [call for call in tg.calls() if call.status == 400] == []


@pytest.mark.parametrize(("local_hour", "silent"), [(3, True), (15, False), (None, False)])
async def test_at_a_slow_pace_the_board_comes_in_private_and_silently_at_night(app, local_hour, silent):
    tg = app.tg
    ann, bob, stranger = people = [tg.add_user(name) for name in ("Ann", "Bob", "Eve")]
    tg.allow_writing(bob)
    profile = {"may_write": True}
    if local_hour is not None:
        profile["utc_offset_minutes"] = (local_hour * 60 - now_ms() % DAY // MINUTE + 720) % 1440 - 720
    await app.request(bob, "PATCH", "/api/me", json=profile)
    host, *guests = await app.seat(people, start=False, turn_seconds=3600)
    for guest in guests:
        await guest.close()
    while not await app.services.presence.absent(
        host.code, (await app.services.tables.get(host.code)).aside.people
    ):
        await host.send("ping")

    await host.do("start")

    table = await ChatTable.find(app, tg.private_chat(bob))
    assert table.board.silent == silent
    assert await table.key(bob, 4) == "Your guard is 4."
    assert boards(tg.private_chat(ann)) == []
    assert tg.calls(chat=tg.private_chat(stranger)) == []


async def test_a_slow_private_board_is_sent_anew_for_each_turn_until_the_bot_is_blocked(app):
    tg = app.tg
    ann, bob = tg.add_user("Ann"), tg.add_user("Bob")
    [host] = await app.seat([ann], start=False, turn_seconds=3600)
    tg.say(bob, tg.private_chat(bob), f"/start {host.code}")
    table = await ChatTable.find(app, tg.private_chat(bob))
    await host.do("start")
    first = await table.shows("Secretly choose")
    await table.act(bob, TableAction.KEY, 4)
    await host.move()
    second = await table.shows("Secretly pick")
    assert (second is first, second.silent) == (False, False)

    tg.block_bot(bob, update=False)
    await host.move()

    await tg.until(lambda: any(call.status == 403 for call in tg.calls()))
    while (await app.services.profiles.get(bob.id)).may_write:
        await host.send("ping")
    assert host.table["status"] == "playing"
