import asyncio

from bot.buttons import MenuAction, MenuTap
from bot.owner_alerts import OwnerAlerts
from infra.config import limits
from tests.machines.redis_servers import Node
from tests.support.app import new_playground, running_app
from tests.support.chat import PLAY, ChatTable, boards
from tests.support.waiting import eventually


async def test_the_bot_plays_only_in_allowed_groups_and_tells_another_its_id(redis_url):
    tg = new_playground()
    ann, bob = people = [tg.add_user(name) for name in ("Ann", "Bob")]
    ours = tg.add_group("Ours", members=people, supergroup=False)
    strange = tg.add_group("Strange", members=people)
    async with running_app(redis_url, mini_app=False, tg=tg, allowed_chats={ours.id}) as app:
        notice = await tg.until(lambda: strange.find(f"add {strange.id} to ALLOWED_CHATS"))
        tg.say(ann, strange, f"{PLAY} tails")
        tap = await tg.tap(ann, notice, data=MenuTap(action=MenuAction.NEW_GAME, value="tails").pack())
        assert tap.text == "I play only in my owner’s groups."
        assert await tg.inline_query(ann, "") == []
        tg.say(ann, tg.add_group("Elsewhere", members=people, with_bot=False), "@firefrost_bot")

        await tg.until(lambda: ours.find(button="Play"))
        upgraded = tg.upgrade(ours)
        while await app.services.groups.league_of(upgraded.id) != ours.id:
            await asyncio.sleep(0.01)
        await ChatTable.open(app, upgraded, people)
        await ChatTable.open(app, tg.private_chat(bob), [bob], start=False)
        assert boards(strange) == []
        assert tg.calls("answerGuestQuery") == []


async def test_id_tells_a_chats_number(tg, group, ann):
    for chat in (group, tg.private_chat(ann)):
        tg.say(ann, chat, "/id@firefrost_bot")

        assert await tg.until(lambda chat=chat: chat.find(str(chat.id)))


async def test_the_owner_hears_once_that_redis_failed_and_that_it_is_back(tmp_path, monkeypatch):
    looks, look = [], OwnerAlerts._redis_fault

    async def counted(alerts):
        looks.append(fault := await look(alerts))
        return fault

    async def two_more_looks():
        looks.clear()
        await eventually(lambda: len(looks) >= 2)

    monkeypatch.setattr(OwnerAlerts, "_redis_fault", counted)
    tg = new_playground()
    owner = tg.add_user("Оля", language="uk")
    chat = tg.private_chat(owner)
    with Node(tmp_path, "appendonly yes", "appendfsync always") as node:
        async with running_app(node.url, mini_app=False, tg=tg, owner_id=owner.id):
            tg.say(owner, chat, "/start")
            await tg.until(lambda: chat.bot_messages)
            await two_more_looks()

            node.kill()
            alarm = await tg.until(lambda: chat.find("Redis не працює"))
            await two_more_looks()
            node.start()
            await tg.until(lambda: chat.find("Redis знову працює"))

    assert len(chat.bot_messages) == 3
    assert node.place in alarm.text
    assert "secret" not in alarm.text


async def test_the_owner_hears_why_telegram_cannot_deliver_to_the_webhook(redis_url, monkeypatch):
    async def refuse(body):
        return False

    tg = new_playground()
    owner = tg.add_user("Ann")
    chat = tg.private_chat(owner)
    tg.allow_writing(owner)
    async with running_app(redis_url, tg=tg, owner_id=owner.id) as app:
        monkeypatch.setattr(app.server.bot.updates, "take_posted", refuse)
        tg.say(owner, chat, "/help")

        alarm = await tg.until(lambda: chat.find("cannot deliver"))
        monkeypatch.undo()

        assert "503" in alarm.text
        await tg.until(lambda: chat.find("webhook works again"))


async def test_somebody_at_too_many_tables_is_told_so_however_they_ask(
    chat_app, tg, group, ann, bob, monkeypatch
):
    monkeypatch.setattr(limits, "TABLES_FOR_A_PERSON", 1)
    await chat_app.new_table(ann)
    code, private = await chat_app.new_table(bob), tg.private_chat(ann)

    for chat, text in ((group, f"{PLAY} tails"), (private, "/play tails"), (private, f"/start {code}")):
        before = len(chat.bot_messages)
        tg.say(ann, chat, text)

        [reply] = await tg.until(lambda chat=chat, before=before: chat.bot_messages[before:])
        assert reply.text.startswith("You sit at too many tables")


async def test_the_owner_hears_of_a_redis_that_is_full_from_the_start(tmp_path):
    tg = new_playground()
    owner = tg.add_user("Ann")
    tg.allow_writing(owner)
    with Node(tmp_path, "maxmemory 1") as node:
        async with running_app(node.url, mini_app=False, tg=tg, owner_id=owner.id):
            await tg.until(lambda: tg.private_chat(owner).find("OutOfMemoryError"))
