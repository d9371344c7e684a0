"""A guest who has never played, in the chat."""

import pytest

from bot.buttons import TableAction
from bot.tables.lessons import LessonTap, lesson_post, lesson_steps
from bot.text import telegram_length
from engine.games import GAMES
from infra.accounts.people import Person
from locales.languages import LANGUAGES
from locales.words import words_for
from tests.support.chat import ChatTable, boards


async def begin_lesson(tg, lobby, user):
    tg.open_link(user, (await lobby.unfold(user)).button("Teach me").url)
    return await tg.until(lambda: tg.private_chat(user).find("🎓"))


async def test_a_guest_is_told_who_invites_them(chat_app, tg, ann, bob):
    anns = await ChatTable.open(chat_app, tg.private_chat(ann), [ann], start=False)

    tg.open_link(bob, (await anns.unfold(ann)).button("Copy link").copy_text["text"])

    await (await ChatTable.find(chat_app, tg.private_chat(bob))).shows("Ann invites you to play.")
    assert "invites" not in anns.board.text


async def test_a_guest_learns_while_the_lobby_fills_and_goes_back_to_it(chat_app, tg, lobby, bob):
    lesson = await begin_lesson(tg, lobby, bob)
    await lobby.shows("Bob · 🎓 learning the game")

    steps = len(lesson_steps(GAMES["tails"], "rulebook"))
    for step in range(2, steps + 1):
        await tg.tap(bob, lesson, lesson.labels[0])
        await tg.until(lambda: f" {step}/{steps}" in lesson.text)  # noqa: B023
    assert await tg.tap(bob, lesson, "To the table")

    await lobby.until(lambda board: "learning" not in board.text)
    await tg.until(lambda: [m.text[:2] for m in tg.private_chat(bob).messages if m.keyboard] == ["🔥 "])
    assert (await chat_app.services.profiles.get(bob.id)).learned == ("tails",)


async def test_a_custom_mix_is_taught_the_recommended_rule_set(tg, lobby, ann, bob):
    await lobby.unfold(ann, "Custom")
    await lobby.tap(ann, "Joker on a joker")
    await lobby.tap(ann, "Done")

    lesson = await begin_lesson(tg, lobby, bob)

    assert LessonTap.unpack(lesson.button("Next").callback_data).rule_set == "club"


async def test_the_start_brings_a_learner_back(chat_app, tg, lobby, ann, bob):
    lesson, chat = await begin_lesson(tg, lobby, bob), tg.private_chat(bob)

    await lobby.start(ann)

    await tg.until(lambda: boards(chat, lobby.code))
    assert (await tg.tap(bob, lesson, "Next")).text == "The table is below."
    await tg.until(lambda: lesson not in chat.messages)


async def test_a_lesson_whose_table_has_closed_leads_to_a_quick_game(tg, lobby, ann, bob):
    lesson = await begin_lesson(tg, lobby, bob)
    await lobby.act(ann, TableAction.STOP)

    await tg.tap(bob, lesson, "To the table")

    await tg.until(lambda: lesson.labels == ["🔥 Tails on Fire: play now"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_of_every_tutorial_fits_a_message_and_has_a_way_on(language):
    for game in GAMES.values():
        for rule_set in game.rule_sets:
            for step in range(len(lesson_steps(game, rule_set))):
                tap = LessonTap(code="A" * 16, game=game.id, rule_set=rule_set, step=step)
                post = lesson_post(game, tap, Person(1, "<b>Ann"), words_for(language))

                assert telegram_length(post.html) < 1200
                assert "<b>Ann" not in post.html
                assert LessonTap.unpack(post.keyboard[0][0].callback_data).step == step + 1


async def test_the_link_under_a_shared_result_opens_a_table_of_ones_own(chat_app, tg, bob):
    tg.say(bob, tg.private_chat(bob), "/start new-cold")

    table = await ChatTable.find(chat_app, tg.private_chat(bob))

    assert "Cold Games · 1/6" in table.board.text


async def test_the_host_keeps_latecomers_out_from_the_lobby(lobby, ann):
    await lobby.unfold(ann, "Options")

    assert await lobby.tap(ann, "✓ Let latecomers in") == "✓ Whoever comes after the start can only watch."
    await lobby.shows("No seats after the start.")


async def test_table_talk_is_muted_by_a_person_for_themselves_and_by_an_admin_for_a_group(
    chat_app, tg, group, bob, admin
):
    for user, chat in ((bob, tg.private_chat(bob)), (admin, group)):
        tg.say(user, chat, "/settings@firefrost_bot")
        settings = await tg.until(lambda: chat.find(button="Mute it"))  # noqa: B023
        await tg.tap(user, settings, "Mute it")
        await tg.until(lambda: "✓ Mute it" in settings.labels)  # noqa: B023

    assert (await chat_app.services.profiles.get(bob.id)).mutes_talk
    assert not (await chat_app.services.groups.settings.get(group.id)).talk
