"""The panel's pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar

from aiogram.types import InlineKeyboardButton

from bot.boards.registry import BOARDS
from bot.buttons import Keyboard, Row, button, in_pairs, in_rows
from bot.context import Context
from bot.feature import Spreadsheet
from bot.moderation.buttons import AdminAction, AdminTap
from bot.seasons.posts import month_name
from bot.text import Post, bold, escaped, fenced, mentions
from features.moderation import actions as moderation
from features.moderation.actions import AdminsGroup, Case
from features.people.local_time import zone_in
from features.seasons.lists import month_of
from infra.accounts.people import Person, PersonId
from infra.chat.places import Group
from infra.clock import now_ms
from locales.names import names_by_id, shortened
from locales.words import Words

PEOPLE_ON_A_PAGE = 12
GAMES_ON_A_PAGE = 4
FILES_ON_A_PAGE = 8
_LONGEST_NAME = 24

ItemT = TypeVar("ItemT")


def groups_post(groups: Sequence[AdminsGroup], words: Words) -> Post:
    keys = [[button(each.title, AdminTap(action=AdminAction.HOME, chat_id=each.chat_id))] for each in groups]
    texts = [
        words("chat-admin-groups" if groups else "chat-admin-no-groups"),
        words("chat-admin-other-groups"),
    ]
    return Post(escaped(" ".join(texts)), keys)


@dataclass(frozen=True)
class Panel:
    context: Context
    group: AdminsGroup
    admin: Person
    words: Words

    async def page_after(self, tap: AdminTap) -> Post:
        match tap.action:
            case AdminAction.PEOPLE:
                return await self._people(tap.page)
            case AdminAction.PERSON | AdminAction.BAR | AdminAction.HIDE_NAME | AdminAction.STRIKE_PERSON:
                return await self._person(PersonId(tap.person_id), tap.page)
            case AdminAction.GAMES | AdminAction.STRIKE_GAME:
                return await self._games(PersonId(tap.person_id), tap.page)
            case AdminAction.FILES:
                return await self._files(tap.page)
        pages = {"people": AdminAction.PEOPLE, "games": AdminAction.GAMES, "files": AdminAction.FILES}
        keys = [[self._key(self.words(f"chat-admin-{name}"), action)] for name, action in pages.items()]
        return self._post([escaped(self.words("chat-admin-about"))], keys)

    async def spreadsheets(self) -> list[Spreadsheet]:
        context, group = self.context, Group(self.group.chat_id)
        offers = filter(None, (feature.spreadsheets for feature in context.features))
        found = [each for offer in offers for each in await offer(context, group, self.words)]
        return sorted(found, key=lambda each: each.month, reverse=True)

    async def _people(self, page: int) -> Post:
        world, words = self.context.world, self.words
        everybody = await moderation.cases(world, self.group)
        page, some, turns = self._paged(everybody, PEOPLE_ON_A_PAGE, page, AdminAction.PEOPLE)
        cases = await moderation.with_names(world, self.group, some)
        names = names_by_id((each.person for each in (*everybody, *cases)), words, _LONGEST_NAME)
        keys = [
            self._key(
                " ".join([*_marks(each), names[each.person.id]]), AdminAction.PERSON, each.person.id, page
            )
            for each in cases
        ]
        us = self.context.links.identity
        command = f"<code>/settings{f'@{us.username}' if us else ''}</code>"
        lines = [
            escaped(words("chat-admin-whom" if keys else "chat-admin-nobody")),
            f"{escaped(words('chat-admin-by-reply'))} {command}",
        ]
        return self._post(lines, [*in_pairs(keys), turns, self._back(AdminAction.HOME)])

    async def _person(self, person_id: PersonId, page: int) -> Post:
        words, month = self.words, month_of(now_ms())
        case = await moderation.case_of(self.context.world, self.group, person_id)
        lines, keys = [f"<b>{mentions([case.person], words)}</b>"], []
        for name, action, is_on in (
            ("bar", AdminAction.BAR, case.is_barred),
            ("hide", AdminAction.HIDE_NAME, case.is_hidden),
            ("strike", AdminAction.STRIKE_PERSON, case.is_struck),
        ):
            if is_on:
                lines.append(escaped(words(f"chat-admin-{name}-stands", month=month_name(month, words))))
            label = words(f"chat-admin-{name}-undo" if is_on else f"chat-admin-{name}")
            keys.append([self._key(label, action, person_id, page, month, on=not is_on)])
        keys.append([self._key(words("chat-admin-their-games"), AdminAction.GAMES, person_id)])
        lines.append(f"<i>{escaped(words('chat-admin-person-how'))}</i>")
        return self._post(lines, [*keys, self._back(AdminAction.PEOPLE, page=page)])

    async def _games(self, of: PersonId, page: int) -> Post:
        world, words = self.context.world, self.words
        games = await moderation.games(world, self.group, of or None)
        page, some, turns = self._paged(games, GAMES_ON_A_PAGE, page, AdminAction.GAMES, of)
        zone = await zone_in(world, Group(self.group.chat_id), self.admin) or UTC
        lines, keys = [escaped(words("chat-admin-games-how" if games else "chat-admin-no-games"))], []
        for number, game in enumerate(some, start=page * GAMES_ON_A_PAGE + 1):
            when = f"{datetime.fromtimestamp(game.ended_at / 1000, zone):%d.%m %H:%M %Z}"
            names = (
                fenced(shortened(each.name, _LONGEST_NAME)) or words("nameless-player")
                for each in game.people
            )
            text = escaped(f"{BOARDS[game.game].icon} {when}\n{', '.join(names)}")
            lines.append(f"{number}. <s>{text}</s>" if game.is_struck else f"{number}. {text}")
            label = words("chat-admin-game-undo" if game.is_struck else "chat-admin-game", number=number)
            keys.append(self._key(label, AdminAction.STRIKE_GAME, of, page, game.code, on=not game.is_struck))
        back = self._back(AdminAction.PERSON, of) if of else self._back(AdminAction.HOME)
        return self._post(lines, [*in_rows(keys, 2), turns, back])

    async def _files(self, page: int) -> Post:
        page, some, turns = self._paged(await self.spreadsheets(), FILES_ON_A_PAGE, page, AdminAction.FILES)
        keys = [[self._key(each.label, AdminAction.SEND_FILE, value=each.key)] for each in some]
        about = self.words("chat-admin-files-how" if keys else "chat-admin-no-files")
        return self._post([escaped(about)], [*keys, turns, self._back(AdminAction.HOME)])

    def _paged(
        self, items: Sequence[ItemT], size: int, page: int, action: AdminAction, person_id: int = 0
    ) -> tuple[int, list[ItemT], Row]:
        """The nearest page that there is, its items, and the keys to its neighbours."""
        pages = in_rows(items, size) or [[]]
        page = min(max(page, 0), len(pages) - 1)
        turns = [
            self._key(label.format(f"{other + 1}/{len(pages)}"), action, person_id, other)
            for label, other in (("‹ {}", page - 1), ("{} ›", page + 1))
            if 0 <= other < len(pages)
        ]
        return page, pages[page], turns

    def _back(self, action: AdminAction, person_id: int = 0, page: int = 0) -> Row:
        return [self._key(self.words("chat-admin-back"), action, person_id, page)]

    def _key(
        self,
        label: str,
        action: AdminAction,
        person_id: int = 0,
        page: int = 0,
        value: str = "",
        *,
        on: bool = False,
    ) -> InlineKeyboardButton:
        chat_id = self.group.chat_id
        return button(
            label,
            AdminTap(action=action, chat_id=chat_id, person_id=person_id, page=page, value=value, on=on),
        )

    def _post(self, paragraphs: list[str], keyboard: Keyboard) -> Post:
        title = bold(f"🛡 {fenced(self.group.title)}")
        return Post("\n\n".join([title, *paragraphs]), [row for row in keyboard if row])


def _marks(case: Case) -> list[str]:
    return [
        mark
        for mark, is_on in (("⛔", case.is_barred), ("🙈", case.is_hidden), ("✖", case.is_struck))
        if is_on
    ]
