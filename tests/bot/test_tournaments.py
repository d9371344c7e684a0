"""A tournament in chats, as its people see it."""

import asyncio
from datetime import UTC, datetime, timedelta, timezone
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from bot.buttons import TableAction
from bot.links import Identity, Links
from bot.text import LONGEST_CAPTION, telegram_length
from bot.tournaments.champion import champion_post
from bot.tournaments.mentions import mention_post
from bot.tournaments.message import tournament_post
from bot.tournaments.sheet import Sheet
from bot.tournaments.typed import NotUnderstood, read_changes
from engine.games import GAMES
from engine.table.commands import Leave, Play, Refusal
from engine.tournament import rules
from engine.tournament.state import Tournament
from features.tournaments import actions as tournaments
from features.tournaments.actions import Changes
from features.tournaments.store import Tournaments
from features.tournaments.stored_tournament import StoredTournament
from infra.accounts.people import Person
from infra.chat.boards import Placement
from infra.chat.places import Group, Private
from infra.clock import now_ms
from locales.languages import LANGUAGES
from locales.words import words_for
from playground.markup import parse_html
from tests.support.app import running_app
from tests.support.chat import STOP, ChatTable, all_handled, boards, taps
from tests.support.games import do, keys_that_mention, play_to_the_end

COMMAND = "/tournament@firefrost_bot"


class Cup:
    """A tournament, as one chat sees it."""

    def __init__(self, app, chat):
        self.app, self.tg, self.chat = app, app.tg, chat

    @classmethod
    async def open(cls, app, chat, users, typed="cold"):
        app.tg.say(users[0], chat, f"{COMMAND} {typed}")
        cup = cls(app, chat)
        cup.code = (await cup.shows("Host:")).button("Start").callback_data.split(":")[1]
        for user in users[1:]:
            await cup.tap(user, "Join")
        return cup

    async def shows(self, text="", button=None):
        return await self.tg.until(lambda: self.chat.find(text, button=button), within=20)

    async def tap(self, user, label):
        return (await self.tg.tap(user, await self.shows(button=label), label)).text

    async def follow(self, user, label):
        """Gives the private chat that the key leads to."""
        self.tg.open_link(user, (await self.shows(button=label)).button(label).url)
        return Cup(self.app, self.tg.private_chat(user))

    async def stored(self):
        return await self.app.services[Tournaments].get(self.code)

    async def play_round(self):
        for code in (await self.stored()).table_codes:
            await play_to_the_end(self.app.services, await self.app.services.tables.get(code))


async def test_fourteen_finish_three_rounds_in_the_app_and_in_private_chats_over_a_restart(redis_url):
    async with running_app(redis_url, time_scale=0.01) as app:
        tg = app.tg
        people = [tg.add_user(f"Entrant{number}", language="en") for number in range(14)]
        in_chats, by_link = people[:4], people[3]
        group = tg.add_group("Club", members=people)
        cup = await Cup.open(app, group, people, "cold 3")
        for user in in_chats[:3]:
            await (await cup.follow(user, "Call me")).shows("You are in")

        async def play(user, round, code):
            if user not in in_chats:
                await (await app.connect(user, code)).play_out(user.id)
                return
            if user == by_link and round == 1:
                await cup.follow(user, "To my table")
            table = ChatTable(app, tg.private_chat(user), code)
            await table.shows(f"Tournament · round {round}")
            result = await table.play_out([user], until=lambda board: not taps(board, TableAction.MORE))
            assert "Your tournament points for this game: +" in result.text
            assert result.labels == ["🏟 Standings", "🎓 Review my game", "🎞 Replay", "🚩 Report or block"]

        await cup.tap(people[0], "Start")
        for round in (1, 2, 3):
            await cup.shows(f"Round {round} of 3\nTable 1")
            stored = await cup.stored()
            if round == 2:
                await (await app.connect(people[-1], stored.table_of(people[-1].id))).move()
                await app.restart()
            await asyncio.gather(*(play(user, round, stored.table_of(user.id)) for user in people))

        end = await tg.until(lambda: next((m for m in group.messages if m.photo), None), within=20)
        stored = await cup.stored()
        assert [[len(each.entrants) for each in round] for round in stored.state.drawn] == [[5, 5, 4]] * 3
        assert 2091 <= sum(each.points for each in stored.standings) <= 2109
        assert stored.people[stored.standings[0].entrant].name in end.text.splitlines()[0]
        places = {stored.people[each.entrant].id: each.place for each in stored.standings}
        for user in in_chats:
            chat = tg.private_chat(user)
            assert (await Cup(app, chat).shows(f"Your place: {places[user.id]} of 14")).photo
            first_board = next(m for m in chat.history if "round 3 · table" in m.text)
            assert not first_board.silent
        picture = await app.request(people[5], "GET", f"/api/tournaments/{cup.code}/picture")
        assert picture.content == tg.picture(end)
        assert len([m for m in group.messages if "Tournament ·" in m.text]) == 2, "the standings and the end"
        assert not boards(group)
        assert [call for call in tg.calls() if call.status == 429] == []


async def test_the_host_sets_it_up_by_keys_and_bad_input_is_named(chat_app, tg, group, people, ann, bob):
    cup = await Cup.open(chat_app, group, people[:3], "")
    message = await cup.shows("Players (3): Ann, Bob, Eve")

    assert "host" in await cup.tap(bob, "Options")
    await cup.tap(ann, "Options")
    for label in ("Cold Games", "Club", "7", "20 s", "In 30 min"):
        await cup.shows(button="Done")
        assert (await tg.tap(ann, message, label)).text == "Saved."
    await cup.shows("Cold Games\n7 rounds · Club · 20 s a turn\nStart:")
    assert await cup.tap(ann, "▶️ Start") == "A tournament needs at least four people."
    assert "tap “🔔 Call me”" in await cup.tap(people[3], "Join")
    before = message.snapshot()
    assert (await chat_app.request(ann, "GET", f"/api/tournaments/{cup.code}/picture")).status_code == 409
    await cup.tap(ann, "▶️ Start")
    for label in ("▶️ Start", "In 1 h"):
        assert (await tg.tap(ann, before, label)).text == "The tournament has already started."
    assert (await cup.shows("Round 1 of 7")) is message
    assert "You play from round 2" in await cup.tap(people[4], "Join from round 2")
    assert sorted((await cup.shows("tables are waiting")).mentions) == sorted(u.id for u in people[:4])

    tg.say(bob, group, f"{COMMAND} tails")
    await cup.shows("This group has a tournament already.")
    await tg.until(lambda: message.deleted)
    tg.say(bob, tg.private_chat(bob), "/start tournament-nonsense")
    await Cup(chat_app, tg.private_chat(bob)).shows("There is no such tournament.")
    tg.say(bob, tg.private_chat(bob), "/tournament " + datetime.now(UTC).strftime("%d.%m %H:%M UTC"))
    await Cup(chat_app, tg.private_chat(bob)).shows("That time is in the past.")


async def test_an_admin_is_asked_twice_and_the_tables_lead_to_the_standings(
    chat_app, tg, group, people, admin
):
    cup = await Cup.open(chat_app, group, people[:4])
    await cup.tap(people[0], "Start")
    own = await cup.follow(people[1], "To my table")
    await own.shows("Tournament · round 1 · table 1")
    assert "host" in await cup.tap(people[1], "Stop the tournament")

    tg.say(admin, group, STOP)
    await cup.shows("Stop the tournament for everybody?")
    assert (await cup.stored()).state.is_live
    await cup.tap(admin, "Yes, stop it")

    await cup.shows("The tournament has been stopped.")
    await own.shows("The tournament has been stopped.")
    await tg.until(lambda: boards(own.chat)[-1].labels == ["🏟 Standings"])
    await tg.until(lambda: not group.find("tables are waiting"))


async def test_the_message_comes_back_and_follows_its_group_whose_settings_hold(chat_app, tg, people, admin):
    group = tg.add_group("Friends", members=people[:-1], admins=[admin], supergroup=False)
    await chat_app.services.groups.settings.change(group.id, admins_open=True, mentions=False, pictures=False)
    tg.say(people[0], group, COMMAND)
    await Cup(chat_app, group).shows("only admins may open a tournament")
    cup = await Cup.open(chat_app, group, [admin, people[0]], "cold 1")
    deleted = await cup.shows("Players (2)")
    tg.delete(deleted)
    await tournaments.join(chat_app.services, Person(people[1].id, "Bob"), cup.code)
    await cup.shows("Players (3)")

    cup.chat = group = tg.upgrade(group)
    await cup.shows("Players (3)")
    tg.mute_bot(group)
    tg.say(admin, group, COMMAND)
    await cup.tap(people[2], "Join")
    message = await cup.shows("Players (4)")
    tg.remove_bot(group)
    await tournaments.start(chat_app.services, Person(admin.id, admin.name), cup.code)
    await tg.until(lambda: any(call.status == 403 for call in tg.calls(chat=group)))
    tg.add_bot(group)
    assert await cup.shows("Round 1 of 1") is not message
    await cup.play_round()

    assert not (await cup.shows("4 players · 1 round")).photo
    assert not any(message.mentions for message in group.history)


async def test_a_forum_has_one_message_where_it_was_last_asked_for(chat_app, tg, people, ann, bob):
    forum = tg.add_group("Club", members=people, forum=True, topics=[7, 8])
    tg.say(ann, forum, COMMAND, topic=7)
    first = await tg.until(lambda: forum.find("Host: Ann", topic=7))
    await all_handled(chat_app)

    tg.say(ann, forum, f"{COMMAND} 5", topic=8)
    await tg.until(lambda: forum.find("5 rounds", topic=8) and first.deleted)
    [stored] = await tournaments.in_group(chat_app.services, Group(forum.id))
    tg.delete_topic(forum, 8)
    await tournaments.join(chat_app.services, Person(bob.id, bob.name), stored.code)

    assert (await Cup(chat_app, forum).shows("Players (2)")).topic is None


async def test_in_private_a_link_enters_and_the_absent_and_the_finished_have_a_way_on(chat_app, tg, people):
    services, chats = chat_app.services, [Cup(chat_app, tg.private_chat(user)) for user in people]
    cup = await Cup.open(chat_app, chats[0].chat, people[:1], "cold 2")
    link = (await cup.shows(button="Copy link")).button("Copy link").copy_text["text"]
    for user in people[1:7]:
        tg.open_link(user, link)
    await cup.shows("Players (7)")
    soon = {"starts_at": now_ms() + 60_000, "opened_at": now_ms() - rules.REMINDER}
    await services[Tournaments].change(cup.code, lambda state: replace(state, **soon))
    await chats[1].shows("about to begin")
    await cup.tap(people[0], "Start")

    stored = await cup.stored()
    first, second = stored.table_codes
    await do(services, first, gone := stored.people[stored.state.meetings[0].entrants[0]], Leave())
    absent = next(user for user in people if user.id == gone.id)
    own = chats[people.index(absent)]
    await ChatTable(chat_app, own.chat, first).shows("Tournament · round 1")
    async with asyncio.timeout(20):
        while (table := await services.tables.get(first)).table.is_live:
            seats = [seat for seat in table.table.to_move if not table.table.players[seat].computer]
            if not seats:
                await asyncio.sleep(0.01)
            for seat in seats:
                move = table.table.game.legal(table.table.state, seat)[-1]
                await do(services, first, table.person_at(seat), Play(table.table.turn, to_builtins(move)))

    notice = await own.shows("so you are sitting out", button="Join from round 2")
    assert "You play from round 2" in (await tg.tap(absent, notice, "Join from round 2")).text
    await own.tap(absent, "Standings")
    await own.tap(absent, "👀 Table 2")
    await ChatTable(chat_app, own.chat, second).shows("round 1 · table 2")
    assert len([m for m in chats[1].chat.history if "about to begin" in m.text]) == 1


async def test_a_deletion_takes_a_watchers_message_and_the_champions_name(chat_app, tg, group, people):
    services, watcher = chat_app.services, Person(people[5].id, people[5].name)
    cup = await Cup.open(chat_app, group, people[:4], "cold 1")
    await cup.tap(people[0], "Start")
    await (await cup.follow(people[5], "Standings")).shows("Round 1 of 1")
    tg.fail_next("sendPhoto", 400, "not enough rights to send photos to the chat", chat=group)
    await cup.play_round()
    end = await cup.shows("4 players · 1 round")
    stored = await cup.stored()
    champion = stored.people[stored.standings[0].entrant]
    assert champion.name in end.text and not end.photo
    assert cup.code in (await services.personal_data.export(watcher)).decode()

    await all_handled(chat_app)
    for person in (watcher, champion):
        await services.personal_data.erase(person)

    await tg.until(lambda: not group.find(champion.name))
    assert await keys_that_mention(services, watcher) == []


NOW = round(datetime(2026, 12, 31, 21, tzinfo=UTC).timestamp() * 1000)
HOUR = 3_600_000


@pytest.mark.parametrize(
    ("typed", "offset", "wanted"),
    [
        ("5 Tails on Fire club", None, Changes(GAMES["tails"], "club", 5)),
        ("холодні класичні 23:30", 120, Changes(GAMES["cold"], "rulebook", starts_at=NOW + HOUR // 2)),
        ("01:00", 120, Changes(starts_at=NOW + 2 * HOUR)),
        ("22:00", 120, Changes(starts_at=NOW + 23 * HOUR)),
        ("17:00 UTC-5 2", 120, Changes(rounds=2, starts_at=NOW + HOUR)),
        ("1.01 21:00 utc", None, Changes(starts_at=NOW + 24 * HOUR)),
        ("20:30", None, Refusal("bad_time", "zone")),
        ("25:00", 0, Refusal("bad_time")),
        ("20:00+99", 0, Refusal("bad_time")),
        ("8", None, Refusal("bad_message", "rounds")),
        ("cold tomorrow", None, NotUnderstood("tomorrow")),
        ("cold 20:30 Lviv", None, NotUnderstood("Lviv")),
        ("17:00 New York cold 2", 120, Changes(GAMES["cold"], rounds=2, starts_at=NOW + HOUR)),
    ],
)
def test_what_is_typed_after_the_command(typed, offset, wanted):
    zone = None if offset is None else timezone(timedelta(minutes=offset))
    assert read_changes(typed, NOW, zone) == wanted


def stages(names):
    """A tournament of two rounds: at sign-up, with one table counted, and over."""
    people, chance = tuple(Person(10**9 + number, name) for number, name in enumerate(names)), Random(1)
    state = Tournament("cold", {}, 2, 60, NOW, NOW + HOUR, host=0, entered=tuple(range(len(people))))
    states = [state]
    state = rules.start(state, chance)
    for round in (1, 2):
        state = rules.mark_dealt(state, round)
        for table, meeting in enumerate(state.meetings):
            points = {each: 25 * place for place, each in enumerate(meeting.entrants)}
            state = rules.count(state, round, table, points, [])
            states += [state] if (round, table) == (1, 0) else []
        state = rules.wake(rules.wake(state, NOW + HOUR, chance), NOW + 2 * HOUR, chance)
    return [StoredTournament("A" * 16, each, "secret", 1, people) for each in (*states, state)]


def sheet_of(stored, place, language="en", page=""):
    links = Links(None)
    links.identity = Identity("firefrost_bot", False, False)
    return Sheet(stored, Placement(place, menu=page), words_for(language), links)


@pytest.mark.parametrize("language", LANGUAGES)
def test_two_hundred_long_names_fit_stay_text_and_are_all_on_some_page(language):
    names = [f"<b>{number:03}" + "😀" * 58 for number in range(200)]
    known = range(10**9, 10**9 + 200)
    for stored in stages(names):
        for place in (Group(-1), Private(stored.people[-1].id)):
            sheet = sheet_of(stored, place, language)
            for post in (tournament_post(sheet), mention_post(sheet, list(stored.people[:5]))):
                text, entities = parse_html(post.html, known)
                assert "<b>" in text and telegram_length(text) <= 4096 and len(entities) <= 100
                assert sum(map(len, post.keyboard)) <= 100
    assert telegram_length(parse_html(champion_post(sheet).html, known)[0]) <= LONGEST_CAPTION
    pages = [tournament_post(sheet_of(stored, place, language, str(page))).html for page in range(8)]
    everything, _ = parse_html("".join(pages), known)
    assert all(name[:6] in everything for name in names)
