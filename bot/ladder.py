"""What the board of a step of the ladder adds: which step it is, and at its end the way on."""

from bot.boards.frame import Addition, Frame
from bot.buttons import MenuAction, MenuTap, TableAction, button
from bot.context import Context
from bot.feature import InChats
from engine.table.ladder import LADDER, next_step
from engine.table.placing import placings
from features.ladder.steps import first_at_top, ladder_step
from infra.chat.places import Private
from locales.words import Words


def rival_name(game_id: str, step: int, words: Words) -> str:
    return words(f"{game_id}-computer-{LADDER[step - 1][0].look}")


def step_line(game_id: str, step: int, words: Words) -> str:
    return words("chat-ladder-step", step=step, of=len(LADDER), rival=rival_name(game_id, step, words))


async def on_boards(context: Context, frame: Frame) -> Addition | None:
    stored, words, game_id = frame.stored, frame.words, frame.stored.table.game.id
    if (step := ladder_step(stored)) is None:
        return None
    if stored.table.status != "over":
        return Addition([step_line(game_id, step, words)])
    is_own = isinstance(frame.board.place, Private) and stored.seat_of(frame.board.place.chat_id) is not None
    if not _has_won(frame):
        line, label = step_line(game_id, step, words), words("chat-ladder-again")
    elif step < len(LADDER):
        line = words("chat-ladder-won", step=step, of=len(LADDER))
        label = words("chat-ladder-next", rival=rival_name(game_id, next_step(step), words))
    else:
        is_first = is_own and await first_at_top(context.world, stored) is not None
        line = words("chat-ladder-top" if is_first else "chat-ladder-won", step=step, of=len(LADDER))
        label = words("chat-ladder-defend")
    ways_on = [
        [frame.button(label, TableAction.PLAY_ON, style="primary")],
        [button(words("chat-ladder-by-hand"), MenuTap(action=MenuAction.NEW_GAME, value=game_id))],
    ]
    return Addition([line], ways_on=ways_on if is_own else [])


def _has_won(frame: Frame) -> bool:
    table = frame.stored.table
    return any(own.won and table.players[seat].member is not None for seat, own in enumerate(placings(table)))


IN_CHATS = InChats(on_boards=on_boards)
