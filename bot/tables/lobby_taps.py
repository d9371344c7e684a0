"""Taps that set a table up."""

from bot.boards import lobby_panels as panels
from bot.boards.registry import BOARDS, scene_of
from bot.boards.rule_sets import offered, rule_set_line
from bot.handlers.menu_taps import told_obstacle
from bot.handlers.taps import Answer
from bot.sharing import qr_picture
from bot.tables.at_table import AtTable
from bot.text import escaped
from engine.game import LEVELS
from engine.seats import clockwise
from engine.table import commands as c
from engine.table.clock import DEFAULT_PACE, HOST_PATIENCE, PACES, SECOND, looks_kept_at
from engine.table.commands import Refusal
from engine.table.facts import Look, Member
from engine.table.state import DEFAULT_LEVEL, LOOKS
from features.groups import splitting
from features.tables import boards
from infra.chat.places import Inline
from infra.clock import now_ms
from infra.table_store.tables import Accepted
from locales.languages import LANGUAGES
from locales.telling import option_text, pace_text


async def join(at: AtTable) -> Answer:
    if at.seat is not None and not at.stored.table.players[at.seat].away:
        return at.say("chat-already-seated")
    is_lobby = at.stored.table.status == "lobby"
    return await at.submit(c.Join(), at.say("chat-seated" if is_lobby else "chat-welcome-back"))


async def next_table(at: AtTable) -> Answer:
    if at.seat is not None:
        return at.say("chat-already-seated")
    outcome = await splitting.sit_at_next_table(at.context.world, at.tapper.person, at.stored)
    if not isinstance(outcome, Accepted):
        return await told_obstacle(at.context, at.tapper, outcome)
    return at.say("chat-seated" if outcome.stored.code == at.stored.code else "chat-next-table-seated")


async def split(at: AtTable) -> Answer:
    refusal = await splitting.split_evenly(at.context.world, at.tapper.person, at.stored)
    return at.say("chat-split-done") if refusal is None else at.refused(refusal)


async def leave(at: AtTable) -> Answer:
    if isinstance(outcome := await at.act(c.Leave()), Refusal):
        return at.refused(outcome)
    table = outcome.stored.table
    if table.status != "playing":
        return at.say("chat-left")
    if at.seat is not None and table.is_out(at.seat):
        return at.say("chat-left-when-out")
    return at.say("chat-left-game" if table.in_control else "chat-left-paused")


async def add_computer(at: AtTable) -> Answer:
    level = next((level for level in LEVELS if level == at.tap.value), DEFAULT_LEVEL)
    return await at.submit(c.AddComputer(level), at.say("chat-computer-added"))


async def start(at: AtTable) -> Answer:
    return await _start(at, c.Start(quick_if_alone=True))


async def start_with_computers(at: AtTable) -> Answer:
    return await _start(at, c.Start(fill_to=at.stored.table.seat_range[0], quick_if_alone=True))


async def set_option(at: AtTable) -> Answer | None:
    game, words = at.stored.table.game, at.tapper.words
    choices = {
        f"{name}={index}": (name, value)
        for name, values in game.option_choices().items()
        for index, value in enumerate(values)
    }
    if at.tap.value not in choices:
        return None
    name, value = choices[at.tap.value]
    told = option_text(game.id, name, value, words, hint=True)
    return await at.submit(c.Configure({name: value}), Answer(f"✓ {told}"))


async def set_rules(at: AtTable) -> Answer | None:
    game = at.stored.table.game
    if (rule_set := next((each for each in offered(game) if each == at.tap.value), None)) is None:
        return None
    told = rule_set_line(game, rule_set, at.tapper.words, marked=False)
    return await at.submit(c.Configure(rule_set=rule_set), Answer(f"✓ {told}"))


async def set_quick_hunts(at: AtTable) -> Answer:
    on = at.tap.value == "1"
    return await at.submit(
        c.Configure(quick_hunts=on), at.say("quick-hunts-hint" if on else "chat-quick-hunts-off")
    )


async def set_latecomers(at: AtTable) -> Answer:
    on = at.tap.value == "1"
    return await at.submit(
        c.Configure(latecomers=on), at.say("chat-latecomers-on" if on else "chat-latecomers-off")
    )


async def set_leader(at: AtTable) -> Answer:
    table, words = at.stored.table, at.tapper.words
    names = zip(table.players, scene_of(at.stored, None, words).names, strict=True)
    choices = {
        str(None): (None, words("leader-by-lot")),
        **{str(p.look): (p.look, name) for p, name in names},
    }
    if at.tap.value not in choices:
        return at.refused(Refusal("no_such_player"))
    look, name = choices[at.tap.value]
    return await at.submit(c.Configure(leader=look), at.say("leader-named", name=name))


async def set_pace(at: AtTable) -> Answer | None:
    if (pace := {str(pace): pace for pace in PACES}.get(at.tap.value)) is None:
        return None
    command = c.Configure(turn_seconds=None if pace == DEFAULT_PACE else pace)
    return await at.submit(command, at.say("chat-pace-set", pace=pace_text(pace, at.tapper.words)))


async def next_look(at: AtTable) -> Answer:
    table = at.stored.table
    if at.seat is None:
        return at.refused(Refusal("not_seated"))
    own, taken = (
        table.players[at.seat].look,
        {*looks_kept_at(table, now_ms()), *(player.look for player in table.people)},
    )
    look = next((look for look in clockwise(own, len(LOOKS)) if look not in taken), None)
    if look is None:
        return at.refused(Refusal("look_taken"))
    name = at.tapper.words(f"{table.game.id}-look-{look}")
    return await at.submit(c.ChooseLook(Look(look)), Answer(f"{BOARDS[table.game.id].looks[look]} {name}"))


async def remove(at: AtTable) -> Answer:
    meant = [player for player in at.stored.table.players if f"{player.look}/{player.member}" == at.tap.value]
    if not meant:
        return at.refused(Refusal("no_such_player"))
    return await at.submit(c.Remove(meant[0].look, meant[0].member), at.say("chat-removed"))


async def readmit(at: AtTable) -> Answer | None:
    if not at.tap.value.isdecimal():
        return None
    return await at.submit(c.Readmit(Member(int(at.tap.value))), at.say("chat-readmitted"))


async def show_options(at: AtTable) -> Answer:
    page = at.tap.value if at.tap.value in panels.PAGES else ""
    refusal = await boards.turn_lobby_page(
        at.context.world, at.tapper.person, at.stored, at.tapper.place, page, open_to_all=("", panels.MORE)
    )
    return Answer("") if refusal is None else at.refused(refusal)


async def set_language(at: AtTable) -> Answer | None:
    if at.tap.value not in LANGUAGES or not isinstance(place := at.tapper.place, Inline):
        return None
    refusal = await boards.set_inline_language(
        at.context.world, at.tapper.person, at.stored, place, at.tap.value
    )
    return at.say("chat-saved") if refusal is None else at.refused(refusal)


async def qr_code(at: AtTable) -> Answer | None:
    context, place, code = at.context, at.tapper.place, at.stored.code
    if isinstance(place, Inline):
        return None
    if not await boards.may_send_qr_code(context.world, code, place):
        return at.say("chat-qr-sent")
    png = qr_picture(context.links.table_link(code))
    caption = escaped((await context.words_in(place))("chat-qr-caption"))
    return Answer(
        at.tapper.words("chat-qr-sent"),
        then=lambda: context.replies.send_picture(place, png, caption),
    )


async def _start(at: AtTable, command: c.Start) -> Answer:
    if not isinstance(outcome := await at.act(command), Refusal):
        return at.say("chat-started")
    if outcome.code == "not_host" and at.seat is not None and at.stored.table.has_host:
        wait = at.stored.table.players[at.seat].sat_at + HOST_PATIENCE - now_ms()
        return at.say("chat-host-starts", seconds=max(0, wait) // SECOND + 1)
    return at.refused(outcome)
