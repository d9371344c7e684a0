"""The admins' panel, and who is in a group's lists."""

import csv
import io

import pytest

from bot.moderation.buttons import AdminAction, AdminTap
from engine.games import GAMES
from features.moderation import actions as moderation
from features.tournaments import actions as tournaments
from infra.accounts.people import Person
from infra.chat.places import Group
from playground.notices import tell_status
from tests.bot.test_inline_in_groups import invitation
from tests.bot.test_results import reply_to
from tests.bot.test_seasons import person
from tests.support.chat import ChatTable, all_handled
from tests.support.games import play_to_the_end, settled
from tests.support.seasons import count_game, last_month
from tests.support.waiting import eventually

SETTINGS = "/settings@firefrost_bot"


@pytest.fixture(autouse=True)
def no_tap_is_too_soon(monkeypatch):
    monkeypatch.setattr("bot.handlers.second_taps.GESTURE", 0)
    monkeypatch.setattr("bot.messages.replies.REPEAT_AFTER", 0)
    monkeypatch.setattr("bot.messages.replies.GROUP_REPLIES_A_MINUTE", 100)


async def follow(tg, user, link):
    return await reply_to(tg, user, tg.private_chat(user), f"/start {link.rpartition('=')[2]}")


async def panel_of(tg, admin, group):
    return await follow(tg, admin, (await reply_to(tg, admin, group, SETTINGS)).buttons[-1].url)


async def press(tg, user, panel, *labels):
    for label in labels:
        edits = panel.edits
        await tg.tap(user, panel, label)
        await tg.until(lambda edits=edits: panel.edits > edits)
    return panel.text


async def top(tg, user, group):
    return (await reply_to(tg, user, group, "/top@firefrost_bot")).text


async def test_an_admin_hides_strikes_and_bars_and_undoes_each(chat_app, tg, group, ann, bob, admin):
    await count_game(chat_app.services, group.id, [person(ann), person(bob)])
    lobby = await ChatTable.open(chat_app, group, [bob, ann], start=False)
    panel = await panel_of(tg, admin, group)

    assert "The name is hidden" in await press(tg, admin, panel, "People", "Ann", "Hide the name")
    assert "Ann" not in (await lobby.shows("Player")).text
    assert (
        "Ann" not in await top(tg, ann, group) + (await reply_to(tg, ann, group, "/stats@firefrost_bot")).text
    )
    await press(tg, admin, panel, "Show the name")
    await lobby.shows("Ann")

    await press(tg, admin, panel, "Strike from the season")
    assert "🥇 Bob" in await top(tg, bob, group)
    assert "It takes one game" not in await top(tg, ann, group)
    await press(tg, admin, panel, "Put back")
    assert "🥇 Ann" in await top(tg, bob, group)

    await press(tg, admin, panel, "Bar from games")
    await lobby.until(lambda board: "Ann" not in board.text)
    assert "barred" in await lobby.act(ann, "join")
    await press(tg, admin, panel, "Let them play")
    assert await lobby.act(ann, "join") == "You have a seat."

    assert "Ann, Bob" in await press(tg, admin, panel, "Their games", "Strike 1")
    assert "Nobody has a place yet" in await top(tg, bob, group)
    await press(tg, admin, panel, "Put back 1")
    assert "🥇 Ann" in await top(tg, bob, group)


async def test_an_inline_rematch_shows_no_name_that_was_hidden_after_the_game(
    chat_app, tg, group, ann, bob, admin
):
    services = chat_app.services
    tg.send_inline(bob, group, await invitation(tg, bob, "tails"), feedback=True)
    table = await ChatTable.find(chat_app, group)
    await table.act(ann, "join")
    await table.start(bob)
    await play_to_the_end(services, await table.stored(), ann)
    await moderation.hide_name(
        services, await moderation.as_admin(services, group.id, admin.id), ann.id, on=True
    )

    await table.tap(ann, "Rematch")

    lobby = await ChatTable.find(chat_app, group, other_than=[table.code])
    assert "Bob" in lobby.board.text and "Ann" not in lobby.board.text


async def test_a_reply_leads_to_somebody_who_never_played_and_private_settings_to_the_group(
    chat_app, tg, group, ann, bob, admin
):
    before = len(group.bot_messages)
    tg.say(admin, group, SETTINGS, reply_to=tg.say(ann, group, "Buy coins"))
    [settings] = await tg.until(lambda: group.bot_messages[before:])
    assert "Ann" in (await follow(tg, admin, settings.buttons[-1].url)).text

    await count_game(chat_app.services, group.id, [person(admin), person(bob)])
    for user, text in ((admin, "You are an admin of these"), (bob, "I found no group")):
        own = await reply_to(tg, user, tg.private_chat(user), "/settings")
        assert text in await press(tg, user, own, "Moderate a group")
        assert own.labels == (["Friends"] if user is admin else [])


async def test_nothing_that_anybody_else_sends_changes_or_shows_anything(
    chat_app, tg, group, ann, bob, admin
):
    services, month = chat_app.services, moderation.month_of(moderation.now_ms())
    code = await count_game(services, group.id, [person(ann), person(bob)])
    link = (await reply_to(tg, admin, group, SETTINGS)).buttons[-1].url
    refusal = await follow(tg, bob, link)
    own = await reply_to(tg, bob, tg.private_chat(bob), "/settings")

    for action in set(AdminAction) - {AdminAction.GROUPS}:
        for value in (month, code, f"{month}-tails"):
            tap = AdminTap(action=action, chat_id=group.id, person_id=ann.id, value=value, on=True)
            assert (await tg.tap(bob, own, data=tap.pack())).text == refusal.text

    await all_handled(chat_app)
    assert "for the group’s admins" in refusal.text and not refusal.buttons
    assert (own.edits, tg.calls("sendDocument")) == (0, [])
    theirs = await moderation.as_admin(services, group.id, admin.id)
    assert await moderation.case_of(services, theirs, ann.id) == moderation.Case(
        person(ann), False, False, False
    )
    assert [game.is_struck for game in await moderation.games(services, theirs)] == [False]


async def test_a_finished_season_and_a_tournament_come_as_files_in_the_admins_language(chat_app, tg, people):
    services, admin = chat_app.services, tg.add_user("Ірина", language="uk")
    group = tg.add_group("Клуб", members=people, admins=[admin])
    await tg.until(lambda: group.bot_messages)
    entrants = [Person(people[0].id, "=HYPERLINK(1)"), *map(person, people[1:4])]
    await count_game(services, group.id, entrants[:2], last_month())
    cup = await tournaments.open_tournament(
        services, GAMES["tails"], entrants[0], tournaments.Plan(rounds=1), Group(group.id)
    )
    for each in entrants[1:]:
        await tournaments.join(services, each, cup.code)
    [table] = (await tournaments.start(services, entrants[0], cup.code)).table_codes
    await play_to_the_end(services, await services.tables.get(table), entrants[0])

    async def is_over():
        return not (await tournaments.look_at(services, cup.code)).state.is_live

    await eventually(is_over)
    await settled(services, entrants[0].id)
    panel, files = await panel_of(tg, admin, group), []
    await press(tg, admin, panel, "CSV")
    cup_file, _, last_season, _ = panel.labels
    for label in (last_season, cup_file):
        await tg.tap(admin, panel, label)
        sent = await tg.until(
            lambda label=label: [m for m in tg.private_chat(admin).messages if m.document and m.text == label]
        )
        files.append(
            list(csv.reader(io.StringIO(sent[0].document.content.decode("utf-8-sig")), delimiter=";"))
        )

    season, standings = files
    assert season == [
        ["Місце", "Ім’я", "Рахунок", "Перемоги", "Ігри"],
        ["1", "'=HYPERLINK(1)", "9,1", "1", "1"],
        ["2", "Bob", "0,0", "0", "1"],
    ]
    assert (standings[0][-1], standings[1][:3], standings[1][-1], len(standings)) == (
        "Тур 1",
        ["1", "'=HYPERLINK(1)", "100"],
        "100",
        5,
    )


@pytest.mark.parametrize("how", ["a service message", "an update for admins", "nothing"])
async def test_a_leaver_drops_out_of_top_whatever_telegram_tells_us(chat_app, tg, group, ann, bob, how):
    await count_game(chat_app.services, group.id, [person(ann), person(bob)])
    if how != "nothing":
        assert "🥇 Ann" in await top(tg, bob, group)

    if how == "a service message":
        tg.leave(ann, group)
    else:
        group.members[ann.id] = "left"
    if how == "an update for admins":
        tell_status(tg.world, group, ann, "member", by=ann)
    await all_handled(chat_app)

    assert "Ann" not in (text := await top(tg, bob, group)) and "🥇 Bob" in text


async def test_those_who_play_among_a_channels_comments_need_not_be_members(chat_app, tg, group, ann, bob):
    await count_game(chat_app.services, group.id, [person(ann), person(bob)])
    tg.channel_posts(group, "News")
    group.members[ann.id] = "left"

    assert "🥇 Ann" in await top(tg, bob, group)
