"""The chat and the Mini App, each asked for the same things in its own way."""

from bot.buttons import TableAction


class ChatDoor:
    def __init__(self, table):
        self.table = table

    async def join(self, user):
        await self.table.act(user, TableAction.JOIN)

    async def leave(self, user):
        await self.table.act(user, TableAction.LEAVE)

    async def add_computer(self, user, level):
        await self.table.act(user, TableAction.ADD_COMPUTER, level)

    async def remove(self, user, look):
        await self.table.act(user, TableAction.REMOVE, f"{look}/{look}")

    async def next_look(self, user, look):
        await self.table.act(user, TableAction.NEXT_LOOK)

    async def choose_rules(self, user, rule_set):
        await self.table.act(user, TableAction.SET_RULES, rule_set)

    async def choose_exact_bids(self, user):
        await self.table.act(user, TableAction.SET_OPTION, "bidding=1")

    async def set_pace(self, user, seconds):
        await self.table.act(user, TableAction.SET_PACE, seconds)

    async def name_leader(self, user, look):
        await self.table.act(user, TableAction.SET_LEADER, look)

    async def start(self, user):
        await self.table.act(user, TableAction.START_WITH_COMPUTERS)

    async def guard(self, user, card):
        await self.table.key(user, card)

    async def standing_order(self, user):
        await self.table.act(user, TableAction.STANDING_ORDER)

    async def pause(self, user):
        await self.table.act(user, TableAction.PAUSE)

    async def resume(self, user):
        await self.table.act(user, TableAction.RESUME)

    async def stop(self, user):
        tg, chat = self.table.tg, self.table.chat
        tg.say(user, chat, "/stop@firefrost_bot", reply_to=self.table.board)
        await tg.until(
            lambda: any(map(chat.find, ("The table is closed", "Votes to stop", "takes an admin")))
        )

    async def rematch(self, user, rule_set=None):
        await self.table.act(user, TableAction.REMATCH, rule_set or "")


class AppDoor:
    def __init__(self, table):
        self.table = table

    async def _send(self, user, kind, **fields):
        await (await self.table.app.connect(user, self.table.code)).send(kind, **fields)

    async def join(self, user):
        await self._send(user, "join")

    async def leave(self, user):
        await self._send(user, "leave")

    async def add_computer(self, user, level):
        await self._send(user, "add_computer", level=level)

    async def remove(self, user, look):
        await self._send(user, "remove", look=look)

    async def next_look(self, user, look):
        await self._send(user, "choose_look", look=look)

    async def choose_rules(self, user, rule_set):
        await self._send(user, "configure", rule_set=rule_set)

    async def choose_exact_bids(self, user):
        await self._send(user, "configure", options={"bidding": "exact"})

    async def set_pace(self, user, seconds):
        await self._send(user, "configure", turn_seconds=seconds)

    async def name_leader(self, user, look):
        await self._send(user, "configure", leader=look)

    async def start(self, user):
        fewest = (await self.table.stored()).table.seat_range[0]
        await self._send(user, "start", fill_to=fewest, quick_if_alone=True)

    async def guard(self, user, card):
        turn = (await self.table.stored()).table.turn
        await self._send(user, "move", turn=turn, move={"type": "guard", "card": card})

    async def standing_order(self, user):
        await self._send(user, "standing_order", on=True)

    async def pause(self, user):
        await self._send(user, "pause")

    async def resume(self, user):
        await self._send(user, "resume")

    async def stop(self, user):
        await self._send(user, "stop")

    async def rematch(self, user, rule_set=None):
        await self._send(user, "rematch", rule_set=rule_set)
