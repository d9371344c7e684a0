import asyncio
import io
import multiprocessing
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops
from structlog.testing import capture_logs

from engine.games import GAMES
from engine.table.commands import Refusal
from engine.table.state import LOOKS
from features.results.pictures import maker as studio
from features.results.pictures.fonts import drawable, drawn_name
from features.results.pictures.layout import MARGIN, SIDE, podium_svg
from features.results.pictures.lettering import fitted
from features.results.pictures.podium import PIXELS, Podium, Row
from features.results.pictures.render import render

HARD_NAMES = ["Ж" * 64, "山" * 64, "محمد عبد الله " * 4, '</g><image href="x"/>&', "שרה (2)", "🔥👩‍👩‍👧" * 9]


def podium(names, game="tails", places=(1, 2, 3, 4, 5, 6), won=True):
    rows = [Row(name, at, 7, places[at], won and places[at] == 1) for at, name in enumerate(names)]
    return Podium(game, "Title", names[0], tuple(rows), " ".join(names), "t.me/firefrost_bot")


def glyphs(text, **how):
    return [glyph for _, glyph, _, _ in fitted(text, 40, 9000, **how).glyphs]


@pytest.mark.parametrize(
    ("game", "places", "won"),
    [("tails", (1, 2, 3, 4, 5, 6), True), ("cold", (1,) * 6, True), ("no-art", (1, 2, 3, 4, 5, 6), False)],
)
def test_hard_names_change_nothing_in_the_margins_of_a_small_jpeg(game, places, won):
    hard, plain = (render(podium(names, game, places, won)) for names in (HARD_NAMES, list("abcdef")))

    difference = ImageChops.difference(*(Image.open(io.BytesIO(each)) for each in (hard, plain)))
    left, _, right, _ = difference.convert("L").point(lambda level: 255 * (level > 80)).getbbox()
    assert Image.open(io.BytesIO(hard)).format == "JPEG"
    assert len(hard) <= 150_000
    assert min(left, PIXELS - right) >= MARGIN * PIXELS / SIDE - 2


@pytest.mark.parametrize("game", [*GAMES, "no-art"])
def test_the_art_has_every_part_and_markup_in_a_name_adds_no_element(game):
    elements = list(ElementTree.fromstring(podium_svg(podium(HARD_NAMES, game))).iter())

    parts = {"backdrop", "token", "out", *(f"{part}-{look}" for part in ("figure", "face") for look in LOOKS)}
    assert parts <= {element.get("id") for element in elements}
    assert not [element for element in elements if element.tag.endswith("image")]


@pytest.mark.parametrize("name", HARD_NAMES)
def test_a_name_is_shrunk_and_then_cut_to_its_room(name):
    line = fitted(name, 50, 140, 26, is_name=True)

    assert 70 < line.width <= 140.001
    assert line.size >= 26


@pytest.mark.parametrize(
    "name",
    [
        "Ґражина Їжак",
        "Δήμητρα",
        "Nguyễn Şule",
        "محمد",
        "שרה",
        "प्रिया",
        "สมชาย",
        "ნინო",
        "Անի",
        "山田さくら",
        "김민수",
        "❤️",
    ],
)
def test_our_fonts_have_a_glyph_for_every_letter_of(name):
    assert drawn_name(name) == name
    assert 0 not in glyphs(name)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("꧁𝓞𝓵𝔂𝓪꧂", "Olya"),
        ("Ann தமிழ்", "Ann …"),
        ("Ann Mதary", "Ann M…ary"),
        ("🅑ob", "…ob"),
        ("Anதna", ""),
        ("தமிழ் 7", ""),
        ("꧁꧂", ""),
        ("🅑🅞🅑", ""),
    ],
)
def test_a_name_that_we_can_draw_only_in_part_is_never_another_name(name, drawn):
    assert drawn_name(name) == drawn


def test_a_gap_is_marked_in_any_text():
    assert drawable("Ann தமிழ் wins") == "Ann … wins"


def test_right_to_left_letters_turn_and_join_and_their_numbers_and_brackets_stay_readable():
    assert glyphs("אב (12)", is_name=True) == glyphs("(12) x")[:-1] + glyphs("ב") + glyphs("א")
    assert glyphs("Go, אב wins") == glyphs("Go, x")[:-1] + glyphs("ב") + glyphs("א") + glyphs("x wins")[1:]
    assert glyphs("مم") != glyphs("م") * 2


async def test_a_picture_is_drawn_once_and_requests_for_new_ones_are_bounded(monkeypatch):
    monkeypatch.setattr(studio, "MOST_WAITING_ON_REQUEST", 1)
    monkeypatch.setattr(studio, "ON_REQUEST_A_MINUTE", 2)
    ours, (first, second, third) = studio.PictureMaker(), (podium([name, "Bob"]) for name in "abc")

    one, same, crowded_out = await asyncio.gather(
        *(ours.requested(each, asker) for asker, each in enumerate((first, replace(first), second)))
    )

    assert one is same and one.startswith(b"\xff\xd8")
    assert crowded_out == Refusal("unavailable")
    assert await ours.requested(second, 1) not in (crowded_out, one)
    assert await ours.requested(third, 2) == crowded_out
    assert await ours.requested(first, 2) is one
    assert await ours.picture(third) is not None


async def test_one_person_cannot_use_up_the_pictures_and_a_refusal_is_logged(monkeypatch, clock):
    monkeypatch.setattr(studio._process, "run", lambda *_: asyncio.sleep(0, b"jpeg"))
    monkeypatch.setattr("infra.monitoring.errors._logged_at", {})
    ours, podiums = studio.PictureMaker(), (podium([str(number), "Bob"]) for number in range(200))

    with capture_logs() as logs:
        *at_once, others = await asyncio.gather(
            *(ours.requested(next(podiums), asker) for asker in [*["Ann"] * 60, "Bob"])
        )
        in_a_row = [await ours.requested(next(podiums), "Ann") for _ in range(60)]

    assert (at_once + in_a_row).count(b"jpeg") == studio.FOR_A_PERSON_A_MINUTE
    assert in_a_row[-1] == Refusal("rate_limited")
    assert others == await ours.requested(next(podiums), "Bob") == b"jpeg"
    assert [each["event"] for each in logs] == ["A picture was refused: one person asks for too many"]
    clock.advance(60_000)
    assert await ours.requested(next(podiums), "Ann") == b"jpeg"


async def test_a_process_that_died_costs_one_picture():
    ours, others = studio.PictureMaker(), set(multiprocessing.active_children())
    studio._process.close()
    await studio._process.run(int)
    [process] = set(multiprocessing.active_children()) - others
    process.kill()

    assert await ours.picture(podium(["Ann", "Bob"])) is None
    assert await ours.picture(podium(["Ann", "Bob"])) is not None
