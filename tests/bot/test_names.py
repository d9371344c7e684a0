"""A name, and a group's title, is never more than text."""

from random import Random
from urllib.parse import unquote

import pytest

from bot.buttons import TableAction
from bot.text import Post, bold, escaped, fenced, linked, mentions
from bot.tournaments.champion import champion_post
from bot.tournaments.mentions import mention_post
from bot.tournaments.message import tournament_post
from bot.unlinking import JOINER
from engine.games import GAMES
from features.daily import actions as daily
from infra.accounts.people import Person
from infra.chat.places import Group, Private
from locales.languages import LANGUAGES
from locales.words import words_for
from playground import Message
from playground.markup import finish, parse_html
from tests.bot.test_tournaments import sheet_of, stages
from tests.support.chat import ChatTable, all_handled, is_over
from tests.support.games import play_to_the_end
from tests.support.seasons import count_game, last_month
from tests.support.waiting import eventually

HOSTILE = [
    "t.me/evil_bot",
    "me@evil.org",
    "@evil /stop",
    "#evil $EVIL",
    "tg://evil",
    "https://ж.1evil",
    "зло.укр",
    "6.6.6.6",
    "evil.\u030acom",
    "@\u0333evil",
    "/evil@evil_bot",
]
FOUND_BY_TELEGRAM = {"url", "email", "mention", "bot_command", "hashtag", "cashtag", "phone_number"}


def read(html):
    text, entities = finish(*parse_html(html, ()))
    return Message(chat_id=0, sender=None, text=text, entities=entities)


def found_in(message):
    return [message.text_of(entity) for entity in message.entities if entity.type in FOUND_BY_TELEGRAM]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_makes_no_link_even_in_a_feature_that_only_escapes_it(name):
    assert found_in(read(escaped(name)))
    # Telegram knows nobody here, so the mention is plain text.
    for html in (escaped(name), bold(name), mentions([Person(1, name)], words_for("en"))):
        message = read(Post(f"{html}, {html}").html)

        assert found_in(message) == []
        assert message.text.replace(JOINER, "") == read(escaped(f"{name}, {name}")).text


@pytest.mark.parametrize("name", ["/stop ends a game.", "+380 44 123 45 67"])
def test_nor_does_a_telephone_number_or_a_copy_of_our_sentence(name):
    assert found_in(read(name))
    assert found_in(read(Post(fenced(name)).html)) == []


def test_no_mix_of_signs_makes_a_link():
    rng, parts = Random(1), [*"@/#$.:-_ <&1ж·\u200c\u030a", "evil", "TON", "tg://", "http://", "1.1"]
    for _ in range(3000):
        name = "".join(rng.choices(parts, k=rng.randint(2, 7)))
        post = Post(f"{bold(name)}: {escaped(name)}.")

        assert found_in(read(post.html)) == [], name
        assert Post(post.html) == post


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_commands_links_and_numbers_stay_as_they_are(language):
    words, url = words_for(language), "https://t.me/firefrost_bot?start=a&b"
    html = escaped(f"{words('chat-help')}\n{words('chat-no-table')}\n33.3 1/2 #12 02.01 20:30 1 2 3 4 5 6 7")

    assert Post(html).html == html
    assert {"/play", "/stop"} <= set(found_in(read(html)))
    invitation = read(Post(linked(words("chat-tournament-link", link=url), url)).html)
    assert invitation.links == [url] and invitation.text.endswith(url)


async def test_no_kind_of_message_makes_an_entity_of_a_name(app):
    """Every hostile name has "evil" in it, and each stays within a board's twelve letters."""
    tg, services = app.tg, app.services
    names = ("evil.me /evil", "@evil #evil", "$EVIL /evil", "me@evil.org")
    ann, bob, eve, dan = users = [tg.add_user(name) for name in names]
    people = [Person(user.id, user.name) for user in users]
    group, private = tg.add_group("evil.com @evil /evil", members=users), tg.private_chat(ann)
    await count_game(services, group.id, people, last_month())

    async def say(user, chat, *commands):
        for command in commands:
            tg.say(user, chat, f"/{command}@firefrost_bot")
            await all_handled(app)

    table = await ChatTable.open(app, group, [ann, bob, eve])
    await table.act(ann, TableAction.MY_CARDS)
    await table.act(dan, TableAction.NEXT_GAME)
    await tg.until(lambda: any(message.mentions for message in group.history), within=20)
    await play_to_the_end(services, await table.stored(), ann)
    await table.until(is_over)
    await say(bob, group, "top", "stats", "daily")
    await say(ann, private, "start", "stats")
    await say(ann, group, "daily")
    day = await daily.play(services, GAMES["tails"], people[0])
    await (await app.connect(ann, day.stored.code)).play_out()
    await eventually(lambda: _has_a_result(services, group, people[0]))
    await say(ann, group, "daily")
    await say(ann, private, "daily")
    tg.say(ann, private, f"/start replay-{table.code}")
    hosted = await ChatTable.open(app, tg.private_chat(bob), [bob], start=False)
    await hosted.until(lambda board: any("/share/" in link for link in board.links))
    tg.say(dan, tg.private_chat(dan), f"/start {hosted.code}")
    elsewhere = tg.add_group("Elsewhere", members=users, with_bot=False)
    inline = tg.send_inline(eve, elsewhere, (await tg.inline_query(eve))[0], feedback=True)
    await tg.until(lambda: "EVIL" in inline.text)
    await app.request(ann, "POST", f"/api/tables/{table.code}/picture")
    await all_handled(app)

    # Every version of every message, since an edit takes the place of the one before.
    sent = [html for call in tg.calls() for html in _texts_in(call.params)]
    for stored in stages(names):
        for place in (Group(-1), Private(stored.people[-1].id)):
            sheet = sheet_of(stored, place, "en")
            sent += [tournament_post(sheet).html, mention_post(sheet, people).html]
    messages = [read(html) for html in (*sent, champion_post(sheet).html)]
    keys = [
        row for call in tg.calls() for row in call.params.get("reply_markup", {}).get("inline_keyboard", ())
    ]
    shared = [unquote(key["url"]) for row in keys for key in row if "/share/" in key.get("url", "")]

    assert [link for message in messages for link in found_in(message) if "evil" in link.lower()] == []
    assert shared and not [link for link in shared if "evil" in link.lower()]
    named = "\n".join(m.text for m in messages if "evil" in m.text.lower()).replace(JOINER, "")
    for kind in (
        "(host)",
        "season is over",
        "⏰",
        "won 1 of",
        "📊",
        group.title,
        "invites you",
        "Host:",
    ):
        assert kind in named


async def _has_a_result(services, group, person):
    return (await daily.in_group(services, group.id, person))["tails"].finishers


def _texts_in(params):
    for name, value in params.items() if isinstance(params, dict) else enumerate(params):
        if isinstance(value, dict | list) and name != "reply_markup":
            yield from _texts_in(value)
        elif name in ("text", "caption", "message_text") and "callback_query_id" not in params:
            yield str(value)
