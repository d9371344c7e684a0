"""People who play in a chat, seeing only the board and the answers to their own taps."""

import asyncio
import re
from random import Random

from bot.buttons import TableAction, TableTap

PLAY = "/play@firefrost_bot"
BOARD = "/board@firefrost_bot"
STOP = "/stop@firefrost_bot"


def code_of(message):
    """The table that a board links to, or None for any other message."""
    found = [re.search(r"[?&]start(?:app)?=(\w+)", entity.url or "") for entity in message.entities]
    return next((match[1] for match in found if match), None)


def boards(chat, code=None, topic=None):
    return [
        m for m in chat.messages if code_of(m) and code in (None, code_of(m)) and topic in (None, m.topic)
    ]


def taps(message, action=None):
    found = [
        TableTap.unpack(b.callback_data) for b in message.buttons if (b.callback_data or "").startswith("t:")
    ]
    return [tap for tap in found if action in (None, tap.action)]


def is_over(message):
    return bool(taps(message, TableAction.REMATCH))


async def all_handled(app):
    """Wait until the bot is done with every update so far, also those to which it answers nothing."""
    store = app.services.store
    async with asyncio.timeout(10):
        for update in list(app.tg.updates):
            while await store.text(store.keys.named("update", update["update_id"])) != "1":
                await asyncio.sleep(0.01)


class ChatTable:
    """One table, as it is seen in one chat."""

    def __init__(self, app, chat, code):
        self.app, self.tg, self.chat, self.code = app, app.tg, chat, code

    @classmethod
    async def find(cls, app, chat, *, topic=None, other_than=()):
        def newest():
            return [m for m in boards(chat, topic=topic) if code_of(m) not in other_than][-1:]

        [board] = await app.tg.until(newest)
        return cls(app, chat, code_of(board))

    @classmethod
    async def open(cls, app, chat, users, game="tails", *, topic=None, start=True):
        known = [code_of(board) for board in boards(chat)]
        app.tg.say(users[0], chat, f"{PLAY} {game}", topic=topic)
        table = await cls.find(app, chat, topic=topic, other_than=known)
        for user in users[1:]:
            await table.act(user, TableAction.JOIN)
        if start:
            await table.start(users[0])
        return table

    @property
    def board(self):
        return next(reversed(boards(self.chat, self.code)), None)

    async def until(self, predicate, within=20):
        await self.tg.until(lambda: self.board and predicate(self.board), within=within)
        return self.board

    async def shows(self, text):
        return await self.until(lambda board: text in board.text)

    async def stored(self):
        return await self.app.services.tables.get(self.code)

    async def caught_up(self):
        """Wait until the keys on the board are those of the current turn."""
        turn = (await self.stored()).table.turn
        return await self.until(lambda board: is_over(board) or taps(board)[0].turn >= turn)

    async def tap(self, user, label):
        board = await self.until(lambda board: any(label in each for each in board.labels))
        return (await self.tg.tap(user, board, label)).text

    async def act(self, user, action, value=""):
        """Send what a button for this action would, in any language."""
        board = await self.until(lambda board: True)
        turn = next((tap.turn for tap in taps(board)), 0)
        data = TableTap(code=self.code, action=action, value=str(value), turn=turn).pack()
        return (await self.tg.tap(user, board, data=data)).text

    async def key(self, user, value):
        await self.caught_up()
        return await self.act(user, TableAction.KEY, value)

    async def start(self, host):
        await self.act(host, TableAction.START_WITH_COMPUTERS)
        await self.until(lambda board: taps(board, TableAction.KEY))

    async def in_seat_order(self, users):
        stored = await self.stored()
        return sorted(users, key=lambda user: stored.seat_of(user.id))

    async def play_out(self, users, until=is_over):
        """Each taps keys at random until the answer says that somebody else is awaited."""
        await asyncio.gather(*(self._play(user, Random(seed), until) for seed, user in enumerate(users)))
        return self.board

    async def _play(self, user, rng, until):
        done_with = None

        def has_news(board):
            return until(board) or any(tap.turn != done_with for tap in taps(board, TableAction.KEY))

        while not until(board := (await self.until(has_news)).snapshot()):
            keys = [key for key in taps(board, TableAction.KEY) if key.value != "reset"]
            answer = await self.tg.tap(user, board, data=rng.choice(keys).pack())
            if re.match(_NOTHING_TO_DO, answer.text):
                done_with = keys[0].turn


_NOTHING_TO_DO = "|".join(
    [
        "I pass for you|I bid for you|You make every|You have no cards",
        "Not your turn|We are waiting|That button was for|That game is over",
        "Не ваш х|Чекаємо|Ждём|Це кнопка|Это кнопка|Ця гра вже|Эта игра уже",
    ]
)
