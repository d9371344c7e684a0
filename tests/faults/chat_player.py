"""A person in a chat, who reads the board and the answers to their own taps, in English."""

import asyncio
import re
from dataclasses import dataclass

from playground.model import Tap
from tests.faults.stage import until

PATIENCE_SECONDS = 1.5
_CODE = re.compile(r"[?&]start(?:app)?=(\w+)")


def code_of(message):
    found = (_CODE.search(entity.url or "") for entity in message.entities)
    return next((match[1] for match in found if match), None)


def boards(chat):
    return [message for message in chat.bot_messages if code_of(message)]


def keys_of(message, action="key"):
    """The data of a board's buttons, which is `t:<code>:<action>:<value>:<turn>`, by value."""
    found = ((button.callback_data or "").split(":") for button in message.buttons)
    return {parts[3]: ":".join(parts) for parts in found if parts[0] == "t" and parts[2] == action}


def turn_of(data):
    return int(data.rpartition(":")[2])


def cards_in(text):
    return sorted(0 if card == "+1" else int(card) for card in re.findall(r"\+?\d", text))


def move_confirmed(key, answer):
    """The move that an answer says was made, if any."""
    if found := re.match(r"Done: ([^.]*)", answer):
        return {"type": "pick", "cards": cards_in(found[1])}
    if found := re.match(r"Your (guard|bid)\b([^.]*)", answer):
        return {"type": found[1], "card": cards_in(found[2])[0]}
    if answer.startswith("Your target: "):
        return {"type": "aim", "card": key[:-1], "target": int(key[-1])}
    if found := re.match(r"You take (\d+)", answer):
        return {"type": "take", "points": int(found[1])}
    if found := re.match(r"You (?:are the )?(pass|fight|surrender|steward)[.,]", answer):
        return {"type": found[1]}
    return None


@dataclass
class Tapped:
    tap: Tap
    key: str
    turn: int


class ChatPlayer:
    def __init__(self, stage, sitting, user, chat, rng):
        self._tg, self._sitting, self._rng = stage.tg, sitting, rng
        self.user, self.chat = user, chat
        self.taps = []
        self.silent_turns = set()

    async def open_table(self):
        while not boards(self.chat):
            self._tg.say(self.user, self.chat, f"/play@{self._tg.username} {self._sitting.game}")
            await until(lambda: boards(self.chat), within=3)
        return code_of(boards(self.chat)[-1])

    async def play(self):
        await self._sit_down()
        turn_done, hinted = 0, []
        while not self._sitting.is_over:
            board, keys = self._newest_board()
            turn = max(map(turn_of, keys.values()), default=0)
            if turn <= turn_done or not re.search(f"{self.user.name}.*[⏳👈]", board.text):
                await asyncio.sleep(0.05)
                continue
            key = self._rng.choice([key for key in hinted if key in keys] or sorted(keys))
            tap = self._tg.press(self.user, board, data=keys[key])
            self.taps.append(Tapped(tap, key, turn))
            answer = await self._answer_to(tap)
            hint = re.search(r"(?:Free|Can be bid now): ([^.]*)", answer)
            hinted = [*map(str, cards_in(hint[1]) if hint else ()), "pass"]
            if move_confirmed(key, answer) or re.match("Not your turn|We are waiting|That button", answer):
                turn_done, hinted = turn, []
            elif answer.startswith("We cannot reach"):
                await asyncio.sleep(0.3)

    def _newest_board(self):
        found = [(board, keys_of(board)) for board in reversed(boards(self.chat))]
        return max(found, key=lambda each: max(map(turn_of, each[1].values()), default=0), default=(None, {}))

    async def _sit_down(self):
        sitting, name = self._sitting, self.user.name
        while self.chat.type == "private" and not boards(self.chat):
            self._tg.say(self.user, self.chat, f"/start {sitting.code}")
            await until(lambda: boards(self.chat), within=3)
        while (table := await until(lambda: sitting.witness.table))["status"] == "lobby":
            names = [player["name"] for player in table["players"]]
            is_ready = len(names) == sitting.people and names[table["host"]] == name
            if is_ready or name not in names:
                data = f"t:{sitting.code}:{'fill' if is_ready else 'join'}::0"
                await self._answer_to(self._tg.press(self.user, boards(self.chat)[-1], data=data))
            await asyncio.sleep(0.2)

    async def _answer_to(self, tap):
        answer = await until(lambda: tap.answer, within=PATIENCE_SECONDS)
        return answer.text if answer else ""

    @property
    def acknowledged(self):
        answered = (each for each in self.taps if each.tap.answer)
        moves = ((each.turn, move_confirmed(each.key, each.tap.answer.text)) for each in answered)
        return [(turn, move) for turn, move in moves if move]
