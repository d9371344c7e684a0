"""People who play in a chat, seeing only the board and the answers to their own taps."""

import asyncio
import re
from itertools import cycle
from random import Random

from bot.boards.lobby_panels import MORE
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

    async def unfold(self, user, page=None):
        """A lobby's ⋯, and then one of the host's pages."""
        await self.act(user, TableAction.SHOW_OPTIONS, MORE)
        board = await self.until(lambda board: any(key.copy_text for key in board.buttons))
        if page is not None:
            await self.tap(user, page)
        return board

    def panel(self, user):
        """The ephemeral message that this person has from this table."""
        own = [m for m in self.chat.whispers(user) if any(tap.code == self.code for tap in taps(m))]
        return own[-1] if own else None

    async def panel_shows(self, user, predicate):
        await self.tg.until(lambda: self.panel(user) and predicate(self.panel(user)))
        return self.panel(user)

    async def behind_more(self, user, label):
        """Tap a button of the menu, wherever it opens for this person."""

        def offering():
            shown = filter(None, (self.panel(user), self.board))
            return next((each for each in shown if any(label in text for text in each.labels)), None)

        if "again" in await self.act(user, TableAction.MORE, "open") and self.tg.loses_ephemeral:
            await self.act(user, TableAction.MORE, "open")
        return (await self.tg.tap(user, await self.tg.until(offering), label)).text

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

    async def play_out(self, users, until=is_over, by_panel=()):
        """Each tries the keys in a random order, until the answer says that somebody else is awaited."""
        await asyncio.gather(
            *(self._play(user, Random(seed), until, user in by_panel) for seed, user in enumerate(users))
        )
        return self.board

    async def _play(self, user, rng, until, by_panel):
        done_with = None

        def has_news(board):
            if by_panel and not re.search(f"{user.name}.*[⏳👈]", board.text):
                return until(board)
            return until(board) or any(tap.turn != done_with for tap in taps(board, TableAction.KEY))

        while not until(board := (await self.until(has_news)).snapshot()):
            done_with = taps(board, TableAction.KEY)[0].turn
            message = await self._panel_for(user, done_with) if by_panel else board
            keys = taps(message, TableAction.KEY)
            for key in cycle(rng.sample(keys, len(keys))):
                answer = await self.tg.tap(user, message, data=key.pack())
                if re.match(_NOTHING_TO_DO, answer.text) or until(self.board):
                    break

    async def _panel_for(self, user, turn):
        """As it is once it has been opened, or brought up to this turn."""
        if (panel := self.panel(user)) is None:
            await self.act(user, TableAction.MY_CARDS)
        else:
            await self.tg.tap(user, panel, "Update")
        await self.tg.until(
            lambda: is_over(self.board) or (self.panel(user) and taps(self.panel(user))[0].turn >= turn)
        )
        return (self.panel(user) or self.board).snapshot()


_NOTHING_TO_DO = "|".join(
    [
        "Done|Your guard is|Your bid|You pass|Your target",
        "You fight|You surrender|You take|You are the steward",
        "I pass for you|I bid for you|You make every|You have no cards",
        "Not your turn|We are waiting|That button was for|That game is over",
        "Не ваш х|Чекаємо|Ждём|Це кнопка|Это кнопка|Ця гра вже|Эта игра уже",
    ]
)
