"""What a board adds if its table is a day's deal, a step of the ladder or a retry. For any other, nothing."""

from bot.boards.frame import Frame
from bot.buttons import Keyboard, MenuAction, MenuTap, TableAction, button
from bot.daily import list_key, reminder_key, share_key, standing_lines
from engine.table.ladder import LADDER, next_step
from engine.table.placing import placings
from infra.accounts.ladder_top import ladder_step
from infra.chat.places import Private
from infra.table_store.origin import FromDailyDeal, FromRetry
from locales.daily import day_text
from locales.words import Words


def rival_name(game_id: str, step: int, words: Words) -> str:
    return words(f"{game_id}-computer-{LADDER[step - 1][0].look}")


def step_line(game_id: str, step: int, words: Words) -> str:
    return words("chat-ladder-step", step=step, of=len(LADDER), rival=rival_name(game_id, step, words))


def alone_lines(frame: Frame) -> list[str]:
    """Which kind of table it is, and at its end what came of it."""
    stored, words = frame.stored, frame.words
    origin, game_id, is_over = stored.origin, stored.table.game.id, stored.table.status == "over"
    if isinstance(origin, FromRetry):
        return [words("chat-retry")]
    if isinstance(origin, FromDailyDeal):
        title = words("chat-daily-title", date=day_text(origin.day, words))
        if not is_over:
            return [f"{title}. {words('chat-daily-one-try')}"]
        return [title, *(standing_lines(frame.daily, words) if frame.daily else [])]
    if (step := ladder_step(stored)) is None:
        return []
    if not (is_over and _has_won(frame)):
        return [step_line(game_id, step, words)]
    if frame.is_first_at_top:
        return [words("chat-ladder-top", of=len(LADDER))]
    return [words("chat-ladder-won", step=step, of=len(LADDER))]


def ways_on(frame: Frame) -> Keyboard:
    """What a result offers first, in place of a rematch."""
    stored, words, place = frame.stored, frame.words, frame.board.place
    game_id = stored.table.game.id
    if not isinstance(place, Private):
        return []
    if isinstance(stored.origin, FromDailyDeal):
        if frame.daily is None:
            return [[list_key(words)]]
        return [
            share_key(game_id, frame.daily, words, frame.links),
            [reminder_key(stored.code, words, is_on=frame.reminds)],
            [list_key(words)],
        ]
    if isinstance(stored.origin, FromRetry):
        return [[button(words("chat-play"), MenuTap(action=MenuAction.MENU), "primary")]]
    if (step := ladder_step(stored)) is None or stored.seat_of(place.chat_id) is None:
        return []
    if not _has_won(frame):
        label = words("chat-ladder-again")
    elif step < len(LADDER):
        label = words("chat-ladder-next", rival=rival_name(game_id, next_step(step), words))
    else:
        label = words("chat-ladder-defend")
    return [
        [frame.button(label, TableAction.PLAY_ON, style="primary")],
        [button(words("chat-ladder-by-hand"), MenuTap(action=MenuAction.NEW_GAME, value=game_id))],
    ]


def _has_won(frame: Frame) -> bool:
    table = frame.stored.table
    return any(own.won and table.players[seat].member is not None for seat, own in enumerate(placings(table)))
