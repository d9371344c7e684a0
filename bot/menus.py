"""Messages that are not boards: a group's choice of game, rules, help and settings."""

from collections.abc import Mapping

from aiogram.types import InlineKeyboardButton

from bot.boards.registry import BOARDS, game_title
from bot.boards.rule_sets import offered, rule_set_label
from bot.buttons import Keyboard, MenuAction, MenuTap, TableAction, TableTap, button, ticked
from bot.daily.posts import play_key
from bot.links import Links
from bot.moderation.buttons import AdminAction, AdminTap
from bot.text import Post, bold, escaped, linked
from engine.game import OptionValue
from engine.games import GAMES
from infra.accounts.profiles import Profile
from infra.chat.groups import GroupSettings
from infra.table_store.origin import FromDailyDeal
from infra.table_store.stored_table import StoredTable
from locales.languages import LANGUAGES
from locales.telling import rules_text
from locales.words import Words, words_for
from locales.zones import city_of

_LONGEST_QUOTE = 40
GROUP_SWITCHES = {
    MenuAction.ADMINS_OPEN: "admins_open",
    MenuAction.MENTIONS: "mentions",
    MenuAction.TALK: "talk",
    MenuAction.PICTURES: "pictures",
}
"""The field of `GroupSettings` that each one sets."""


def menu_button(
    label: str, action: MenuAction, value: object = "", style: str | None = None
) -> InlineKeyboardButton:
    return button(label, MenuTap(action=action, value=str(value)), style)


def greeting(words: Words) -> Post:
    return Post(escaped(words("chat-greeting")), _play_and_rules(words))


def help_post(words: Words, links: Links, *, offers_inline: bool) -> Post:
    paragraphs, us = [escaped(words("chat-help")), escaped(words("chat-help-aside"))], links.identity
    if us is not None and offers_inline and (us.has_inline_mode or us.has_guest_mode):
        how = "chat-help-inline" if us.has_inline_mode else "chat-help-guest"
        paragraphs.append(
            linked(words(how, bot=f"@{us.username}"), links.bot_link() or "", f"@{us.username}")
        )
    return Post("\n\n".join(paragraphs), _play_and_rules(words))


def game_choice(words: Words, last_game: str | None) -> Post:
    games = sorted(BOARDS, key=lambda game_id: game_id != last_game)
    keyboard = [
        [menu_button(game_title(g, words), MenuAction.CHOOSE_GAME, g, "primary" if g == last_game else None)]
        for g in games
    ]
    return Post(
        "\n\n".join([escaped(words("chat-choose-game")), *(pitch(g, words) for g in games)]), keyboard
    )


def no_seat_offer(stored: StoredTable, words: Words) -> Post:
    """For somebody whose link led to a table where they cannot sit."""
    table = stored.table
    keyboard = [[menu_button(words("chat-new-table"), MenuAction.CHOOSE_GAME, table.game.id, "primary")]]
    if isinstance(stored.origin, FromDailyDeal):
        keyboard = [[play_key(table.game.id, words)]]
    if table.status != "closed":
        label = words("chat-see-result" if table.status == "over" else "chat-watch")
        keyboard.insert(0, [button(label, TableTap(code=stored.code, action=TableAction.WATCH))])
    return Post(
        f"{bold(game_title(table.game.id, words))}\n{escaped(words(f'chat-no-seat-{table.status}'))}",
        keyboard,
    )


def rules_post(game_id: str, words: Words, options: Mapping[str, OptionValue] = {}) -> Post:
    game = GAMES[game_id]
    in_force = game.read_options({**game.rulebook, **options})
    rule_set, title = game.rule_set_of(in_force), game_title(game_id, words)
    rules = [f"{bold(title)} {escaped(text)}" for title, text in rules_text(game_id, words, in_force)]
    tales = [words(f"{game_id}-tale")] if words.has(f"{game_id}-tale") else []
    variants = {name: str(getattr(in_force, name)).lower() for name in game.option_choices()}
    text = "\n\n".join(
        [
            bold(f"{title} · {words(f'rule-set-{rule_set}')}" if game.club else title),
            *(f"<blockquote expandable>{escaped(tale)}</blockquote>" for tale in tales),
            escaped(words(f"chat-{game_id}-rules-brief", **variants)),
            f"<i>{escaped(words('rules-ours'))}</i>",
            "<blockquote expandable>" + "\n".join(rules) + "</blockquote>",
        ]
    )
    others = [
        menu_button(game_title(other, words), MenuAction.RULES, other) for other in BOARDS if other != game_id
    ]
    rule_sets = [
        menu_button(rule_set_label(game, each, rule_set, words), MenuAction.RULES, f"{game_id}/{each}")
        for each in offered(game)
    ]
    last_row = [*others, menu_button(words("chat-play"), MenuAction.MENU)]
    return Post(text, [rule_sets, last_row] if rule_sets else [last_row])


def language_post(words: Words, profile: Profile, *, has_groups: bool) -> Post:
    """A person's own settings."""
    keyboard = [_languages(words), _switch(MenuAction.TALK, words, is_on=not profile.mutes_talk)]
    if has_groups:
        keyboard.append([button(words("chat-admin-a-group"), AdminTap(action=AdminAction.GROUPS))])
    return Post(f"{escaped(words('chat-choose-language'))}\n\n{_zone_lines(profile.zone, words)}", keyboard)


def settings_post(settings: GroupSettings, words: Words, links: Links, panel: InlineKeyboardButton) -> Post:
    keyboard = [
        _languages(words),
        *(_switch(action, words, is_on=getattr(settings, name)) for action, name in GROUP_SWITCHES.items()),
        [panel],
    ]
    return Post(f"{escaped(words('chat-settings'))}\n\n{_zone_lines(settings.zone, words, links)}", keyboard)


def zone_example(words: Words, links: Links | None = None) -> str:
    """HTML. With `links` it is for a group, where only a command that names us is sure to arrive."""
    to_us = f"@{links.identity.username}" if links and links.identity else ""
    return f"<code>/settings{to_us} {escaped(words('chat-zone-example'))}</code>"


def not_understood(typed: str, advice: str, words: Words) -> Post:
    """`advice` is HTML. What was typed stands as code, of which Telegram makes no link."""
    return Post(
        f"{escaped(words('chat-not-understood'))} <code>{escaped(typed[:_LONGEST_QUOTE])}</code>\n{advice}"
    )


def notice(text: str) -> Post:
    return Post(escaped(text))


def pitch(game_id: str, words: Words) -> str:
    return f"{bold(game_title(game_id, words))}\n{escaped(words(f'{game_id}-pitch'))}"


def _play_and_rules(words: Words) -> Keyboard:
    return [
        [
            menu_button(words("chat-play"), MenuAction.MENU, style="primary"),
            menu_button(words("chat-rules"), MenuAction.RULES),
        ]
    ]


def _switch(action: MenuAction, words: Words, *, is_on: bool) -> list[InlineKeyboardButton]:
    return [
        menu_button(ticked(words(f"chat-setting-{action}-{choice}"), choice == is_on), action, choice)
        for choice in (1, 0)
    ]


def _zone_lines(zone: str | None, words: Words, links: Links | None = None) -> str:
    now = words("chat-zone", city=city_of(zone, words.language)) if zone else words("chat-zone-none")
    return f"{escaped(now)} {escaped(words('chat-zone-how'))} {zone_example(words, links)}"


def _languages(words: Words) -> list[InlineKeyboardButton]:
    return [
        menu_button(
            ticked(words_for(language)("language-name"), language == words.language),
            MenuAction.LANGUAGE,
            language,
        )
        for language in LANGUAGES
    ]
