import io
import re
from pathlib import Path

import pytest
from starlette.responses import PlainTextResponse, RedirectResponse

from bot.telegram.client import connect
from firefrost.doctor.report import print_report
from firefrost.doctor.telegram import check_chats
from infra.config.settings import Settings
from playground import Playground
from playground.methods import METHODS
from tests.machines.redis_servers import Node, free_port
from tests.playground.serving import serve, serve_app


@pytest.fixture
def doctor(redis_url):
    async def doctor(app, chat=None, **changes):
        out = io.StringIO()
        settings = Settings(**{**app.settings.model_dump(), "redis_url": redis_url, **changes})
        status = await print_report(settings, chat and chat.id, out)
        report = out.getvalue()
        faults = [line.removeprefix("FAULT ") for line in report.splitlines() if line.startswith("FAULT")]
        assert status == bool(faults)
        assert app.tg.token not in report
        return report, faults

    return doctor


async def test_a_sound_installation_has_no_fault_and_is_not_changed(app, doctor):
    await app.tg.until(
        lambda: app.tg.calls("setMyShortDescription")[2:] and app.tg.calls("setMyProfilePhoto")
    )
    before = len(app.tg.calls())

    report, faults = await doctor(app)

    assert faults == []
    assert re.findall(r"^ok +([\w ]+):", report, re.M) == [
        "Redis",
        "Token",
        "Public address",
        "Bot settings",
        "Webhook",
        "Clock",
    ]
    assert all(call.method.startswith("get") for call in app.tg.calls()[before:])


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"bot_token": "1:wrong"}, ["Token: Telegram does not know BOT_TOKEN. Copy it again"]),
        ({"bot_token": None, "public_url": None}, ["Token: BOT_TOKEN is not set"]),
        ({"telegram_api_url": "http://127.0.0.1:{port}"}, ["Token: Telegram cannot be reached"]),
        ({"owner_id": 5}, ["OWNER_ID: 5: Bad Request: chat not found. Send /start"]),
        ({"allowed_chats": {-5}}, ["ALLOWED_CHATS: -5: Bad Request: chat not found. Add the bot"]),
        ({"redis_url": None, "data_dir": Path(__file__)}, ["Redis: Cannot write in"]),
        (
            {"public_url": None},
            ["Bot settings: PUBLIC_URL is not set", "Webhook: It is set to .* this server polls"],
        ),
        (
            {"public_url": "http://127.0.0.1:{port}"},
            ["Public address: .* cannot be reached", "Webhook: .* should be"],
        ),
    ],
    ids=lambda value: "" if isinstance(value, list) else ",".join(value),
)
async def test_a_wrong_setting_is_named_with_its_remedy(app, doctor, changes, expected):
    port = free_port()
    changes = {
        name: value.format(port=port) if isinstance(value, str) else value for name, value in changes.items()
    }

    _, faults = await doctor(app, **changes)

    assert len(faults) == len(expected)
    assert all(map(re.match, expected, faults)), faults


async def test_a_proxy_that_leads_elsewhere_redirects_or_drops_sockets_is_found_out(app, doctor):
    about = PlainTextResponse(f'{{"bot_link":"https://t.me/{app.tg.username}"}}')

    async def without_sockets(scope, receive, send):
        await (about(scope, receive, send) if scope["type"] == "http" else send({"type": "websocket.close"}))

    proxies = {
        "not as Fire & Frost does": PlainTextResponse("Welcome to nginx"),
        "redirects to": RedirectResponse("/elsewhere"),
        "another bot": PlainTextResponse('{"bot_link":"https://t.me/other_bot"}'),
        "to a WebSocket": without_sockets,
    }
    for words, proxy in proxies.items():
        async with serve_app(proxy) as url:
            assert words in (await doctor(app, public_url=url))[1][0]


async def test_a_missing_mini_app_a_failing_webhook_a_wrong_clock_and_a_full_redis_are_found(
    app, doctor, tmp_path, monkeypatch
):
    async def refuse(body):
        return False

    await app.tg.until(lambda: app.tg.calls("setMyProfilePhoto"))
    app.tg.mini_app_url = None
    monkeypatch.setattr(app.server.bot.updates, "take_posted", refuse)
    ann = app.tg.add_user("Ann")
    app.tg.say(ann, app.tg.private_chat(ann), "/help")
    await app.tg.until(lambda: app.tg.world.updates.last_webhook_error)
    app.tg.skip_time(-300)

    with Node(tmp_path, "maxmemory 1") as node:
        report, faults = await doctor(app, redis_url=node.url)

    expected = [
        "Redis: .* refuses",
        "Webhook: Its last error.*503",
        r"Clock: It is 30\d s ahead",
    ]
    assert re.search(r"^note +Bot settings: .* Enable Mini App", report, re.M)
    assert len(faults) == len(expected)
    assert all(map(re.match, expected, faults)), faults


async def test_chat_makes_every_kind_of_call_that_the_bot_makes_and_leaves_no_message(app, chat_app, doctor):
    ann, bob = app.tg.add_user("Ann"), chat_app.tg.add_user("Bob")
    group = app.tg.add_group("Friends", admins=[ann])
    await app.tg.until(lambda: group.bot_messages)
    chat_app.tg.allow_writing(bob)
    private = chat_app.tg.private_chat(bob)

    reports = [await doctor(app, group), await doctor(chat_app, private)]

    tried = {name.lower() for report, _ in reports for name in re.findall(r"^ok +(\w+)", report, re.M)}
    source = "".join(path.read_text() for path in (Path(__file__).parents[2] / "bot").rglob("*.py"))
    used = METHODS.keys() & {word.replace("_", "").lower() for word in re.findall(r"(\w+)\(", source)}
    assert [faults for _, faults in reports] == [[], []]
    assert len(used) > 15
    assert used - tried == set()
    assert (len(group.bot_messages), private.bot_messages) == (1, [])
    app.tg.say(ann, group, "/help@firefrost_bot")
    await app.tg.until(lambda: group.find("/board"))


async def test_chat_reports_what_telegram_refused(app, doctor):
    group = app.tg.add_group("Friends", admins=[app.tg.add_user("Ann")])
    await app.tg.until(lambda: group.bot_messages)
    app.tg.fail_next("sendPhoto", 400, "not enough rights to send photos to the chat")

    assert (await doctor(app, group))[1] == [
        "sendPhoto: Bad Request: not enough rights to send photos to the chat"
    ]


async def test_an_allowed_group_that_moved_or_removed_the_bot_is_not_called_sound():
    tg = Playground()
    ann = tg.add_user("Ann")
    moved, closed = (tg.add_group(title, members=[ann], supergroup=False) for title in ("Moved", "Closed"))
    supergroup = tg.upgrade(moved)
    tg.remove_bot(closed)

    async with serve(tg) as url, connect(tg.token, url) as api:
        assert (await api.get_chat(moved.id)).title == "Moved"
        fault, note = [f async for f in check_chats(api, Settings(allowed_chats={moved.id, closed.id}))]

    assert (fault.level, "kicked" in fault.text) == ("FAULT", True)
    assert (note.level, str(supergroup.id) in note.text) == ("note", True)


async def test_a_redis_that_forgets_is_a_fault_unless_the_owner_accepts_it(app, doctor, tmp_path):
    with Node(tmp_path) as node:
        _, [fault] = await doctor(app, redis_url=node.url)
        report, faults = await doctor(app, redis_url=node.url, redis_may_lose_data=True)

    assert "set appendonly to yes" in fault
    assert faults == []
    assert re.search(r"^note +Redis: .*appendonly", report, re.M)
