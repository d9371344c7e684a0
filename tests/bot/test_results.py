import asyncio
import json

import pytest

from bot.buttons import TableAction
from engine.verification import doubt_about
from features.results.store import Statistics
from infra.accounts.people import Person
from tests.support.chat import ChatTable, is_over
from tests.support.games import keys_that_mention, play_to_the_end, settled


@pytest.fixture
def ann(tg, group):
    """Her name and id appear in Redis for no other reason."""
    ann = tg.add_user("Анна <b>&", language="en")
    tg.join(ann, group)
    return ann


async def finish(table, winner, played=1):
    services = table.app.services
    await play_to_the_end(services, await table.stored(), winner)
    await settled(services, winner.id, played)
    return await table.until(is_over)


async def reply_to(tg, user, chat, text):
    before = len(chat.bot_messages)
    tg.say(user, chat, text)
    return (await tg.until(lambda: chat.bot_messages[before:]))[-1]


async def test_the_hash_is_shown_from_the_start_and_the_result_has_the_best_moment_and_a_replay(game, ann):
    deal_hash = (await game.stored()).table.match.deal_hash
    assert deal_hash in await game.behind_more(ann, "Fair deal")

    await game.app.services.groups.settings.change(game.chat.id, pictures=False)
    await play_to_the_end(game.app.services, await game.stored())
    result = await game.until(is_over)

    stole = any(getattr(event, "thefts", ()) for event in (await game.stored()).table.events)
    assert ("✨ The biggest steal: in round" in result.text) == stole
    assert result.button("Replay").url.endswith(f"?start=replay-{game.code}")


async def test_without_a_mini_app_a_replay_link_gives_the_story_and_the_record(tg, game, ann, admin):
    link, chat = f"https://t.me/{tg.username}?start=replay-{game.code}", tg.private_chat(admin)
    tg.open_link(admin, link)
    await tg.until(lambda: chat.find("when the game is over"))
    await finish(game, ann)

    tg.open_link(admin, link)
    await tg.until(lambda: chat.find("record"))

    story, record = (message.document for message in chat.bot_messages[-2:])
    assert "Анна <b>& wins." in story.content.decode("utf-8-sig")
    assert doubt_about(json.loads(record.content)) is None
    assert (await game.stored()).seat_of(admin.id) is None
    assert "no longer kept" in (await reply_to(tg, admin, chat, "/start replay-nothing")).text


async def test_stats_and_top_show_a_run_of_rematches_and_survive_the_groups_upgrade(chat_app, tg, ann, bob):
    group = tg.add_group("Old", members=[ann, bob], supergroup=False)
    await tg.until(lambda: group.find(button="Play"))
    assert "Nobody has a place" in (await reply_to(tg, ann, group, "/top@firefrost_bot")).text
    first = await ChatTable.open(chat_app, group, [ann, bob])
    await finish(first, ann)
    for user in (bob, ann):
        await first.act(user, TableAction.REMATCH)
    second = await ChatTable.find(chat_app, group, other_than=[first.code])
    await second.shows("Wins after 1 game: Анна <b>& 1 · Bob 0")
    await second.start(bob)
    assert "Wins after 2 games: Анна <b>& 2 · Bob 0" in (await finish(second, ann, played=2)).text

    group = tg.upgrade(group)
    while await chat_app.services.groups.league_of(group.id) == group.id:
        await asyncio.sleep(0.01)
    top = await reply_to(tg, bob, group, "/top@firefrost_bot")
    in_group = await reply_to(tg, ann, group, "/stats@firefrost_bot")
    in_private = await reply_to(tg, ann, tg.private_chat(ann), "/stats")

    assert "🥇 Анна <b>& · 13.8 · won 2 of 2\n🥈 Bob · 0.0 · won 0 of 2" in top.text
    await tg.tap(bob, top, "All time")
    await tg.until(lambda: group.find("🥇 Анна <b>& · 2 points · won 2 of 2\n🥈 Bob · 0 points · won 0 of 2"))
    assert "Played 2 · won 2 · streak 2 (best 2)\nRating 1719, still settling" in in_group.text
    assert "place 1 of 2 🏆 · +158" in in_group.text
    assert in_group.links == []
    assert [link.rpartition("replay-")[2] for link in in_private.links] == [second.code, first.code]


@pytest.mark.parametrize("language", ["uk", "ru", "en"])
async def test_a_newcomer_gets_an_answer_to_each_command_in_their_language(tg, language):
    user = tg.add_user("Оля", language=language)
    chat = tg.private_chat(user)

    stats, top, privacy = [
        await reply_to(tg, user, chat, command) for command in ("/stats", "/top", "/privacy")
    ]

    assert "/play" in stats.text
    assert "/stats" in top.text
    assert {"uk": "30 днів", "ru": "30 дней", "en": "30 days"}[language] in privacy.text


async def test_a_person_downloads_their_data_and_after_deleting_it_redis_has_neither_their_id_nor_name(
    chat_app, tg, group, game, ann, bob, people
):
    services, chat = chat_app.services, tg.private_chat(ann)
    await game.act(ann, TableAction.NEXT_GAME)
    await finish(game, ann)
    record = await chat_app.record(bob, game.code)
    await chat_app.seat([ann, bob], turn_seconds=3600)
    [running, _] = chat_app.clients
    [left_lobby, _] = await chat_app.seat([ann, bob], start=False)
    await left_lobby.do("leave")
    [watched, _] = await chat_app.seat(people[2:4])
    await chat_app.connect(ann, watched.code)
    await tg.tap(ann, await reply_to(tg, ann, chat, f"/start {watched.code}"), "Watch")
    await ChatTable.find(chat_app, chat)
    await tg.tap(ann, await reply_to(tg, ann, chat, "/play"), data="m:game:tails")
    await ChatTable.find(chat_app, chat, other_than=[watched.code])

    tg.open_link(ann, (await reply_to(tg, ann, group, "/privacy@firefrost_bot")).links[0])
    policy = await tg.until(lambda: chat.find(button="Download my data"))
    await tg.tap(ann, policy, "Download my data")
    file = (await tg.until(lambda: chat.find("All that I hold"))).document
    data = json.loads(file.content)
    tables = {table["code"]: table for table in data["tables"]}
    assert (data["id"], data["statistics"]["tails"]["won"], len(data["lists"]), len(tables)) == (
        ann.id,
        1,
        3,
        5,
    )
    assert tables[game.code]["record"]["moves"] == record["moves"]
    assert tables[running.code]["record"] is None
    assert b"Bob" not in file.content

    person = Person(ann.id, ann.name)
    assert len(await keys_that_mention(services, person)) > 10
    await tg.tap(ann, policy, "Delete my data")
    await tg.until(lambda: chat.find(button="Delete for good"))
    assert (await tg.tap(ann, policy, "Delete for good")).text == "Your data is deleted."
    await tg.until(lambda: chat.find("start afresh"))
    tg.block_bot(ann)
    top = await reply_to(tg, bob, group, "/top@firefrost_bot")

    assert await keys_that_mention(services, person) == []
    names = ["Player" if name == ann.name else name for name in record["names"]]
    assert await chat_app.record(bob, game.code) == {**record, "names": names}
    assert ("Bob" in top.text, "Анна" in top.text) == (True, False)
    assert (await services[Statistics].of(bob.id))["tails"].rating == 1342
    seat = (await chat_app.clients[1].until(lambda table: any(p["away"] for p in table["players"])))[
        "players"
    ]
    assert sorted(player["name"] for player in seat) == ["Bob", "Player"]
