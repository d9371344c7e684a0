"""The menu of a private chat. Its first page leads to a game in one tap, and the others hold the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.boards.registry import BOARDS, game_title, names_at
from bot.boards.rule_sets import offered, rule_set_line
from bot.buttons import MenuAction, Row, TableAction, TableTap, button, in_pairs
from bot.daily.posts import list_key
from bot.feature import InMenu
from bot.ladder import step_line
from bot.links import Links
from bot.menus import menu_button, pitch
from bot.text import LONGEST_SHORT_NAME, Post, bold, escaped
from engine.games import GAMES
from engine.table.ladder import LADDER, next_step
from features.tables.choices import Options
from infra.accounts.people import PersonId
from infra.table_store.stored_table import StoredTable
from locales.words import Words

FIRST, WELCOME, PEOPLE, TABLES, MORE = "", "welcome", "people", "tables", "more"
"""The values of `MenuAction.PAGE`."""
_MOST_TABLES_LISTED = 8


@dataclass(frozen=True)
class PrivateMenu:
    words: Words
    links: Links
    reader: PersonId
    running: Sequence[StoredTable] = ()
    options: Mapping[str, Options] = field(default_factory=dict)
    """Each game's, for a new table."""
    ladder: Mapping[str, int] = field(default_factory=dict)
    added: Sequence[InMenu] = ()

    def post(self, page: str = FIRST) -> Post:
        if page == PEOPLE:
            return self._people()
        if page == MORE:
            return self._more()
        if page == TABLES and self.running:
            tables = [[self._table_key(stored)] for stored in self.running[:_MOST_TABLES_LISTED]]
            return Post(escaped(self.words("chat-menu-running")), [*tables, self._back()])
        return self._first("chat-welcome" if page == WELCOME else "chat-choose-game")

    def _first(self, greeting: str) -> Post:
        words, running, featured = self.words, self.running, self._featured()
        tables = [self._table_key(stored) for stored in running[:1]]
        if len(running) > 1:
            is_awaited = tables[0].style is not None
            label = words("chat-your-tables", count=len(running))
            tables = [menu_button(label, MenuAction.PAGE, TABLES, "success" if is_awaited else None)]
        games = [
            [
                menu_button(
                    words("chat-play-now", game=game_title(g, words)), MenuAction.PLAY_NOW, g, "primary"
                )
            ]
            for g in BOARDS
        ]
        others = [
            menu_button(words("chat-with-people"), MenuAction.PAGE, PEOPLE),
            list_key(words),
            *([] if featured else self._app()),
            menu_button(words("chat-more"), MenuAction.PAGE, MORE),
        ]
        text = "\n\n".join([escaped(words(greeting)), *map(self._about, BOARDS)])
        return Post(text, [*filter(None, [tables, featured]), *games, *in_pairs(others)])

    def _featured(self) -> Row:
        return [key for each in self.added for key in each.first][:1]

    def _app(self) -> Row:
        app = self.links.app_link()
        return (
            [InlineKeyboardButton(text=self.words("chat-open-app"), web_app=WebAppInfo(url=app))]
            if app
            else []
        )

    def _about(self, game_id: str) -> str:
        """With what Play now will bring, unless that is a first game under Rulebook."""
        words, lines = self.words, []
        if (in_force := self._rule_set(game_id)) != "rulebook":
            lines.append(f"{words('rule-set-label')}: {words(f'rule-set-{in_force}')}")
        if won := self.ladder.get(game_id, 0):
            lines.append(step_line(game_id, next_step(won), words) + (" 👑" if won >= len(LADDER) else ""))
        return "\n".join([pitch(game_id, words), *map(escaped, lines)])

    def _people(self) -> Post:
        words = self.words
        ways = ("chat-with-friends", MenuAction.CHOOSE_GAME), ("chat-find-players", MenuAction.FIND_PLAYERS)
        rows = [
            [menu_button(f"{game_title(game_id, words)}: {words(label)}", action, game_id)]
            for label, action in ways
            for game_id in BOARDS
        ]
        added = [each.with_people for each in self.added if each.with_people]
        return Post(escaped(words("chat-menu-hint")), [*added, *rows, self._back()])

    def _more(self) -> Post:
        words, paragraphs, rows = self.words, [], []
        for game_id, board in BOARDS.items():
            if not (rule_sets := offered(game := GAMES[game_id])):
                continue
            lines = [escaped(f"• {rule_set_line(game, each, words)}") for each in rule_sets]
            paragraphs.append("\n".join([bold(game_title(game_id, words)), *lines]))
            # The tick takes the icon's place, since both would not fit.
            marks = {each: "✓" if each == self._rule_set(game_id) else board.icon for each in rule_sets}
            rows.append(
                [
                    menu_button(
                        f"{mark} {words(f'rule-set-{each}')}", MenuAction.RULE_SET, f"{game_id}/{each}"
                    )
                    for each, mark in marks.items()
                ]
            )
        if self._featured() and (app := self._app()):
            rows.append(app)
        last = [menu_button(words("chat-rules"), MenuAction.RULES), *self._back()]
        return Post("\n\n".join([escaped(words("chat-menu-rule-sets")), *paragraphs]), [*rows, last])

    def _rule_set(self, game_id: str) -> str:
        game = GAMES[game_id]
        return game.rule_set_of(game.read_options(self.options.get(game_id, game.rulebook)))

    def _back(self) -> Row:
        return [menu_button(self.words("chat-menu-back"), MenuAction.PAGE, FIRST)]

    def _table_key(self, stored: StoredTable) -> InlineKeyboardButton:
        table, seat, words = stored.table, stored.seat_of(self.reader), self.words
        others = [name for at, name in enumerate(names_at(stored, words, LONGEST_SHORT_NAME)) if at != seat]
        rivals = others[0] if others else words(f"{table.game.id}-name")
        if len(others) > 1:
            rivals += f" +{len(others) - 1}"
        is_awaited = seat in table.to_move
        call = words("chat-table-your-turn" if is_awaited else "chat-table-running", names=rivals)
        tap = TableTap(code=stored.code, action=TableAction.WATCH)
        return button(f"{BOARDS[table.game.id].icon} {call}", tap, "success" if is_awaited else None)
