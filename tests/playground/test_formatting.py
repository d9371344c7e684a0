import html
import re

import pytest
from aiogram.exceptions import TelegramBadRequest


@pytest.fixture
def send(bot, group):
    return lambda source: bot.send_message(group.id, source, parse_mode="HTML")


def spans(message):
    return [(entity.type, entity.offset, entity.length) for entity in message.entities or []]


async def test_offsets_count_utf16_units_of_the_trimmed_text(send):
    sent = await send("\n🔥 <b>a<i>б</i></b> <blockquote expandable>c </blockquote>")

    assert sent.text == "🔥 aб c"
    assert spans(sent) == [("bold", 3, 2), ("italic", 4, 1), ("expandable_blockquote", 6, 1)]


async def test_an_escaped_name_reads_as_typed_and_mentions_its_owner(tg, send, group):
    odd = tg.add_user("a_b*[<i>&'\"")
    sent = await send(f'<a href="tg://user?id={odd.id}">{html.escape(odd.name)}</a>')

    assert (sent.text, sent.entities[0].user.id) == (odd.name, odd.id)
    assert group.find().mentions == [odd.id]


async def test_a_mention_of_a_stranger_and_a_bad_link_stay_plain(send):
    assert spans(await send('<a href="tg://user?id=5">Who</a> <a href="http://localhost">here</a>')) == []


async def test_a_time_keeps_its_fallback_text(send):
    sent = await send('<tg-time unix="1800000000" format="r">60 s</tg-time>')
    (entity,) = sent.entities

    assert (sent.text, entity.type, entity.unix_time, entity.date_time_format) == (
        "60 s",
        "date_time",
        1800000000,
        "r",
    )


async def test_commands_and_addresses_are_marked_outside_code(send, group):
    sent = await send("/play@firefrost_bot 3/6 https://t.me/a/b. <code>/stop</code>")

    assert spans(sent) == [("bot_command", 0, 19), ("url", 24, 16), ("code", 42, 5)]
    assert group.find().links == ["https://t.me/a/b"]


@pytest.mark.parametrize(
    ("kind", "link"),
    [
        ("url", "t.me/some_bot"),
        ("url", "приклад.укр"),
        ("url", "10.0.0.1:80"),
        ("url", "tg://settings"),
        ("email", "me@example.org"),
        ("mention", "@someone"),
        ("bot_command", "/stop"),
        ("hashtag", "#тег"),
        ("cashtag", "$TON"),
        ("phone_number", "+380 44 123 45 67"),
    ],
)
async def test_plain_text_becomes_a_link_outside_code_and_other_links(send, kind, link):
    sent = await send(f'<b>{link}</b>, <code>{link}</code> <a href="https://t.me/a">{link}</a>')

    assert [(e.offset, e.length) for e in sent.entities if e.type == kind] == [(0, len(link))]
    assert len(sent.entities) == 4


async def test_numbers_and_signs_alone_are_no_links(send):
    assert spans(await send("33.3 02.01.2027 #12 $5 $ton a@b @me 1/2 and/or +12 The end. Next")) == []


async def test_a_mark_that_telegram_drops_hides_no_link(send):
    assert spans(await send("t.\u030ame <b>a</b>")) == [("url", 0, 4), ("bold", 5, 1)]


async def test_five_mentions_ring_and_an_edit_rings_nobody(tg, send, group):
    people = [tg.add_user("Guest", username=f"guest{number}") for number in range(7)]
    for user in people:
        tg.join(user, group)
    links = [f'<a href="tg://user?id={user.id}">Guest</a>' for user in people]

    sent = await send(" ".join(["@Guest0", *links[1:]]))
    await sent.edit_text(links[-1], parse_mode="HTML")

    assert group.find().rung == tuple(user.id for user in people[:5])


async def test_an_unknown_character_reference_is_left_alone(send):
    assert (await send("&nbsp; & &#128293;")).text == "&nbsp; & 🔥"


async def test_text_without_a_parse_mode_is_not_parsed(bot, group):
    assert (await bot.send_message(group.id, "<b>x</b>")).text == "<b>x</b>"


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("<x>", 'Unsupported start tag "x" at byte offset 0'),
        ("я < 3", 'Unsupported start tag "" at byte offset 3'),
        ("a<br>", 'Unsupported start tag "br" at byte offset 1'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>a</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ('<a href="x', "Unclosed start tag at byte offset 0"),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
        ('<tg-time unix="1" format="rt">a</tg-time>', "Invalid date format used"),
        ('<tg-time unix="1.5">a</tg-time>', "Invalid Unix time specified"),
    ],
)
async def test_bad_html_is_refused_with_the_reason(send, source, reason):
    with pytest.raises(TelegramBadRequest, match=re.escape(f"Bad Request: can't parse entities: {reason}")):
        await send(source)
