"""What must hold in a table's chat: nothing told a secret, and the board shows the end."""

import html
import json
import re

from bot.boards.cold import ColdBoard
from bot.boards.game_board import Scene
from bot.boards.tails import TailsBoard
from locales.words import words_for
from tests.faults.chat_player import boards, cards_in, keys_of

BOARDS = {"tails": TailsBoard(), "cold": ColdBoard()}
_ABOUT_CARDS = re.compile(r"(You hold|Done|Your guard is|In hand|Your card)\b([^.]*)")


class ChatChecks:
    def __init__(self, stage, sitting, truth):
        self._stage, self._sitting, self._truth = stage, sitting, truth
        self._board = BOARDS[sitting.game]
        self._lines_by_turn = {}

    def is_settled(self):
        """A message whose id never reached the bot stays as it was posted. Nothing else may be old."""
        final = self._final_boards()
        return final and not any(board.edits for board in boards(self._sitting.chat) if board not in final)

    def _final_boards(self):
        rows = self._board.final_rows(self._scene(self._truth.positions[-1]))
        shown = (board for board in boards(self._sitting.chat) if keys_of(board, "rematch"))
        return [board for board in shown if all(row in _bare(board.text) for row in rows)]

    def run(self):
        stage, sitting = self._stage, self._sitting
        if not self.is_settled():
            self._found("stale board", f"it ends with {[board.text for board in boards(sitting.chat)]}")
        stage.checked["boards"] += 1
        stage.checked["stray_boards"] += len(boards(sitting.chat)) - len(self._final_boards())
        reader = sitting.seat_of(sitting.tappers[0].user) if sitting.kind == "private" else None
        for call in stage.tg.calls(chat=sitting.chat):
            if "text" in call.params or "caption" in call.params:
                self._check_message(call.params, self._whispered_to(call.params, reader))
        for player in sitting.tappers:
            for each in player.taps:
                if each.tap.answer is not None:
                    stage.checked["messages"] += 1
                    # A late tap is answered about a later turn.
                    last = each.turn if re.match("Done|Your", each.tap.answer.text) else each.turn + 1000
                    self._check_own(each.tap.answer.text, sitting.seat_of(player.user), each.turn, last)

    def _whispered_to(self, params, otherwise):
        """The seat that alone sees an ephemeral message."""
        found = re.search(r"receiver_user_id\W+(\d+)", json.dumps(params, default=str))
        users = [player.user for player in self._sitting.tappers if found and player.user.id == int(found[1])]
        return self._sitting.seat_of(users[0]) if users else otherwise

    def _check_message(self, params, reader):
        self._stage.checked["messages"] += 1
        text = _bare(html.unescape(re.sub("<[^>]*>", "", params.get("text") or params["caption"])))
        key = re.search(r"t:\w+:(?:key|cards):\w*:(\d+)", json.dumps(params.get("reply_markup"), default=str))
        turn = int(key[1]) if key else 0
        self._check_own(text, reader, turn, turn)
        for line in text.splitlines() if key else ():
            is_own = reader is not None and line.startswith("👁")
            if not is_own and re.sub(" ⏱.*| · [^·]*’s table$", "", line) not in self._public_lines(turn):
                self._found("leak", f"{line!r} does not follow from what everybody knew in turn {turn}")

    def _check_own(self, text, reader, first_turn, last_turn):
        """Whatever a text says about cards must be true of its reader's own."""
        for about, said in _ABOUT_CARDS.findall(text):
            positions = [] if reader is None else self._truth.in_turns(first_turn, last_turn + 1)
            claim = said.strip(": ") if about == "Your card" else said
            if not any(_is_own(about, claim, position, reader) for position in positions):
                self._found("leak", f"seat {reader} was told {text!r} in turn {first_turn}")

    def _public_lines(self, turn):
        if turn not in self._lines_by_turn:
            words, game = words_for("en"), self._sitting.game
            lines = self._lines_by_turn[turn] = {
                "",
                words(f"chat-{game}-goal"),
            }
            for position in self._truth.in_turns(turn, turn):
                if self._truth.game.to_move(position.state):
                    board, scene = self._board, self._scene(position)
                    heading = f"{board.icon} {board.heading(scene)}"
                    lines.add(f"{board.icon} {words('chat-panel-title', round=scene.view.round)}")
                    lines.add(f"💡 {words(f'chat-{game}-advice-{scene.view.phase}')}")
                    lines.update("\n".join([heading, *board.lines(scene), board.prompt(scene)]).splitlines())
        return self._lines_by_turn[turn]

    def _scene(self, position):
        players = self._sitting.witness.table["players"]
        return Scene(
            self._truth.view(position, None),
            self._truth.events[: position.events],
            [player["name"] for player in players],
            [player["name"] for player in players],
            [self._board.looks[player["look"]] for player in players],
            [False] * len(players),
            words_for("en"),
        )

    def _found(self, kind, detail):
        self._stage.found(kind, self._sitting.code, detail)


def _bare(text):
    return text.replace("🤖", "")


def _is_own(about, said, position, seat):
    player = position.state.players[seat]
    move = position.move if position.seat == seat else {}
    match about:
        case "You hold":
            return cards_in(said) == sorted(player.hand)
        case "Done":
            return cards_in(said) == move.get("cards")
        case "Your guard is":
            return int(said) in (move.get("card"), player.guard_choice, *(p.guard for p in player.piles))
        case "In hand":
            return [int(count) for count in re.findall(r"\d", said)] == [player.attacks, player.blanks]
    return player.aim is not None and said.lower() == player.aim.card
