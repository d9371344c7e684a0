"""A person's friends as a message, a friend's call, and who has come to a lobby."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from aiogram.filters.callback_data import CallbackData
from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.boards.registry import BOARDS, game_title
from bot.buttons import Row, button, in_rows, ticked
from bot.links import Links
from bot.text import LONGEST_NAME, LONGEST_SHORT_NAME, Post, bold, escaped, fenced
from features.friends.actions import Party
from features.friends.calling import MOST_INVITED, DueCall, Guest
from features.friends.friend import Friend
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.table_store.stored_table import StoredTable
from locales.names import names_by_id
from locales.words import Words

FRIENDS_ON_A_PAGE = 6
_ROOM_FOR_NAMES = 20
"""Characters, on a key that has a row to itself."""
_MOST_AGAIN_KEYS = 3
_MARKS = {"ahead": "🏆", "level": "🤝", "behind": "▫️"}


class FriendAction(StrEnum):
    LIST = "list"
    PICK = "pick"
    CALL = "call"
    AGAIN = "again"
    SIT = "sit"
    BLOCK = "block"
    UNBLOCK = "allow"


class FriendTap(CallbackData, prefix="fr"):
    action: FriendAction
    value: str = ""
    """A page, a game, or a table's code."""
    handles: str = ""
    """Joined by dots."""

    @property
    def picked(self) -> list[str]:
        return list(filter(None, self.handles.split(".")))


def list_post(
    friends: Sequence[Friend], picked: Sequence[str], page: int, words: Words, links: Links
) -> Post:
    """A tap on a name picks it, and then a key for each game calls those who are picked."""
    if not friends:
        return Post(escaped(words("chat-friends-none")))
    pages = in_rows(friends, FRIENDS_ON_A_PAGE)
    page %= len(pages)
    shown = _names((each.person for each in friends), words, LONGEST_SHORT_NAME)

    def key(label: str, action: FriendAction, value: object, handles: Sequence[str]) -> InlineKeyboardButton:
        return button(label, FriendTap(action=action, value=str(value), handles=".".join(handles)))

    keys = []
    for friend in pages[page]:
        handle = friend.friendship.handle
        after = (
            [each for each in picked if each != handle]
            if handle in picked
            else [*picked, handle][-MOST_INVITED:]
        )
        keys.append(key(ticked(shown[friend.person.id], handle in picked), FriendAction.PICK, page, after))
    more = [key(words("chat-friends-more"), FriendAction.PICK, page + 1, picked)] if len(pages) > 1 else []
    calls = [
        key(game_title(game_id, words), FriendAction.CALL, game_id, picked) for game_id in BOARDS if picked
    ]
    lines = [
        bold(words("chat-friends-title")),
        *(_row(each, shown[each.person.id], words, links) for each in pages[page]),
    ]
    lines += ["", escaped(words("chat-friends-which-game" if picked else "chat-friends-pick"))]
    return Post("\n".join(lines), [row for row in (*in_rows(keys, 2), more, calls) if row])


def list_key(words: Words) -> Row:
    return [button(words("chat-friends-list"), FriendTap(action=FriendAction.LIST))]


def again_key(party: Party, words: Words) -> Row:
    """It names as many as fit, and counts the rest."""
    names = list(_names((each.person for each in party.friends), words, LONGEST_SHORT_NAME).values())
    lists = [", ".join(names), *(f"{', '.join(names[:-rest])} +{rest}" for rest in range(1, len(names)))]
    fitting = next((each for each in lists if len(each) <= _ROOM_FOR_NAMES), lists[-1])
    label = f"{BOARDS[party.stored.table.game.id].icon} {words('chat-friends-again', names=fitting)}"
    return [button(label, FriendTap(action=FriendAction.AGAIN, value=party.stored.code), "success")]


def again_keys(parties: Iterable[Party], words: Words) -> list[Row]:
    """For the first few that differ in their game or their people."""
    distinct: dict[object, Party] = {}
    for party in parties:
        if people := frozenset(each.person.id for each in party.friends):
            distinct.setdefault((party.stored.table.game.id, people), party)
    return [again_key(party, words) for party in list(distinct.values())[:_MOST_AGAIN_KEYS]]


def call_post(call: DueCall, stored: StoredTable, words: Words, links: Links) -> Post:
    [name], game = _names([call.caller], words).values(), game_title(stored.table.game.id, words)
    keyboard = [
        [button(words("chat-friends-sit"), FriendTap(action=FriendAction.SIT, value=stored.code), "success")]
    ]
    if app := links.app_link(stored.code):
        keyboard[0].append(InlineKeyboardButton(text=words("chat-open-table"), web_app=WebAppInfo(url=app)))
    stop = button(words("chat-friends-block"), FriendTap(action=FriendAction.BLOCK, handles=call.handle))
    return Post(escaped(words("chat-friends-call", name=name, game=game)), [*keyboard, [stop]])


def blocked_post(handle: str, words: Words, *, is_blocked: bool) -> Post:
    if not is_blocked:
        return Post(escaped(words("chat-friends-allowed")))
    undo = button(words("chat-friends-allow"), FriendTap(action=FriendAction.UNBLOCK, handles=handle))
    return Post(escaped(words("chat-friends-blocked")), [[undo]])


def guests_lines(guests: Sequence[Guest], words: Words) -> list[str]:
    """Those who have come are in the lobby's own list."""
    names = _names((each.person for each in guests), words)
    awaited = ", ".join(names[each.person.id] for each in guests if not each.has_come)
    return [words("chat-friends-awaited", names=awaited)] if awaited else []


def _row(friend: Friend, name: str, words: Words, links: Links) -> str:
    """With their latest games, each a link to its replay while that is kept."""
    row = friend.friendship
    score = words(
        "chat-friends-row",
        name=name,
        ahead=row.ahead,
        behind=row.behind,
        count=row.games,
    )
    games = [
        f'<a href="{escaped(links.replay_link(each.code))}">{_MARKS[each.outcome]}</a>'
        for each in row.recent
        if now_ms() < each.kept_until
    ]
    return " ".join([escaped(score), *games])


def _names(people: Iterable[Person], words: Words, longest: int = LONGEST_NAME) -> dict[int, str]:
    return {each: fenced(name) for each, name in names_by_id(people, words, longest).items()}
