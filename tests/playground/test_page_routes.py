import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus


@pytest.fixture
async def client(url):
    async with httpx.AsyncClient(base_url=url, trust_env=False) as http:
        yield http


async def test_another_site_can_neither_act_nor_watch(client, url, ann, group):
    action = {"do": "say", "user": ann.id, "chat": group.id, "text": "Hi"}
    reply = await client.post("/actions", json=action, headers={"Origin": "https://other.invalid"})

    assert reply.status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"{url.replace('http', 'ws')}/feed", origin="https://other.invalid", proxy=None)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ({"do": "fly"}, "Invalid value 'fly'"),
        ({"do": "allowWriting", "user": 5}, "no such account"),
        ({"do": "say", "chat": 5, "text": "Hi"}, "no such chat"),
        ({"do": "say", "text": " "}, "1 to 4096 characters"),
        ({"do": "tap", "message": "99", "data": "x"}, "no such message"),
    ],
)
async def test_a_bad_action_is_refused_with_the_reason(client, ann, group, action, reason):
    reply = await client.post("/actions", json={"user": ann.id, "chat": group.id} | action)

    assert reply.status_code == 422
    assert reason in reply.json()["error"]


async def test_a_mini_app_on_this_server_opens_under_the_host_that_the_visitor_used(tg, client, url, ann):
    tg.mini_app_url = f"{url}/"
    action = {"do": "launch", "user": ann.id, "theme": {}}
    reply = await client.post("/actions", json=action, headers={"Host": "localhost:9999"})

    assert reply.json()["url"].startswith("http://localhost:9999/#tgWebAppData=")
