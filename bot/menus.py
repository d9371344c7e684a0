"""Messages that are not boards: the choice of game, rules, help and settings."""

from collections.abc import Collection, Mapping, Sequence

from aiogram.types import InlineKeyboardButton, WebAppInfo

from bot.boards.registry import BOARDS, game_title
from bot.boards.rule_sets import offered, rule_set_label, rule_set_line
from bot.buttons import Keyboard, MenuAction, MenuTap, TableAction, TableTap, button, ticked
from bot.daily.posts import list_key, play_key
from bot.ladder import rival_name, step_line
from bot.links import Links
from bot.text import LONGEST_NAME, Post, bold, escaped
from engine.game import OptionValue
from engine.games import GAMES
from engine.table.ladder import LADDER, next_step
from features.tables.choices import Options
from infra.accounts.people import PersonId
from infra.accounts.profiles import Profile
from infra.chat.groups import GroupSettings
from infra.table_store.origin import FromDailyDeal
from infra.table_store.stored_table import StoredTable
from locales.languages import LANGUAGES
from locales.telling import player_names, rules_text
from locales.words import Words, words_for
from locales.zones import city_of

_MOST_TABLES_LISTED = 8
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
    paragraphs, us = [words("chat-help"), words("chat-help-aside")], links.identity
    if us is not None and offers_inline and (us.has_inline_mode or us.has_guest_mode):
        how = "chat-help-inline" if us.has_inline_mode else "chat-help-guest"
        paragraphs.append(words(how, bot=f"@{us.username}"))
    return Post(escaped("\n\n".join(paragraphs)), _play_and_rules(words))


def game_choice(words: Words, last_game: str | None) -> Post:
    games = sorted(BOARDS, key=lambda game_id: game_id != last_game)
    keyboard = [
        [menu_button(game_title(g, words), MenuAction.CHOOSE_GAME, g, "primary" if g == last_game else None)]
        for g in games
    ]
    return Post(
        "\n\n".join([escaped(words("chat-choose-game")), *(pitch(g, words) for g in games)]), keyboard
    )


def private_menu(
    words: Words,
    links: Links,
    person_id: PersonId,
    running: Sequence[StoredTable],
    *,
    welcome: bool,
    options: Mapping[str, Options] = {},
    chosen: Collection[str] = (),
    ladder: Mapping[str, int] = {},
) -> Post:
    """`options` are each game's for a new table. The rule sets are explained in games not yet `chosen` in."""
    keyboard: Keyboard = [
        [_running_table(stored, person_id, words)] for stored in running[:_MOST_TABLES_LISTED]
    ]
    keyboard.append([list_key(words)])
    pitches = []
    for game_id, game_board in BOARDS.items():
        icon, game = game_board.icon, GAMES[game_id]
        in_force = game.rule_set_of(game.read_options(options.get(game_id, game.rulebook)))
        won = ladder.get(game_id, 0)
        step, play_now = next_step(won), words("chat-play-now", game=game_title(game_id, words))
        keyboard += [
            [
                menu_button(
                    f"{play_now} · {step}/{len(LADDER)} {rival_name(game_id, step, words)}",
                    MenuAction.PLAY_NOW,
                    game_id,
                    "primary",
                )
            ],
            [
                menu_button(f"{icon} {words('chat-find-players')}", MenuAction.FIND_PLAYERS, game_id),
                menu_button(f"{icon} {words('chat-with-friends')}", MenuAction.CHOOSE_GAME, game_id),
            ],
            [
                menu_button(
                    f"{icon} {rule_set_label(game, each, in_force, words)}",
                    MenuAction.RULE_SET,
                    f"{game_id}/{each}",
                )
                for each in offered(game)
            ],
        ]
        explained = [] if game_id in chosen else offered(game)
        lines = [escaped(f"• {rule_set_line(game, each, words)}") for each in explained]
        climbed = step_line(game_id, step, words) + (" 👑" if won >= len(LADDER) else "")
        pitches.append("\n".join([pitch(game_id, words), *lines, escaped(climbed)]))
    last_row = [menu_button(words("chat-rules"), MenuAction.RULES)]
    if app := links.app_link():
        last_row.append(InlineKeyboardButton(text=words("chat-open-app"), web_app=WebAppInfo(url=app)))
    paragraphs = [
        escaped(words("chat-welcome" if welcome else "chat-choose-game")),
        *pitches,
        escaped(words("chat-menu-running" if running else "chat-menu-hint")),
    ]
    return Post("\n\n".join(paragraphs), [*filter(None, keyboard), last_row])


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


def language_post(words: Words, profile: Profile) -> Post:
    """A person's own settings."""
    keyboard = [_languages(words), _switch(MenuAction.TALK, words, is_on=not profile.mutes_talk)]
    return Post(f"{escaped(words('chat-choose-language'))}\n\n{_zone_lines(profile.zone, words)}", keyboard)


def settings_post(settings: GroupSettings, words: Words, links: Links) -> Post:
    keyboard = [
        _languages(words),
        *(_switch(action, words, is_on=getattr(settings, name)) for action, name in GROUP_SWITCHES.items()),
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


def _running_table(stored: StoredTable, person_id: PersonId, words: Words) -> InlineKeyboardButton:
    table, seat = stored.table, stored.seat_of(person_id)
    names = player_names(table, stored.names, words, LONGEST_NAME, computers_in=stored.aside.language)
    others = ", ".join(name for other, name in enumerate(names) if other != seat) or words(
        f"{table.game.id}-name"
    )
    is_awaited = seat in table.to_move
    call = words("chat-table-your-turn" if is_awaited else "chat-table-running", names=others)
    label = f"{BOARDS[table.game.id].icon} {call}"
    return button(
        label, TableTap(code=stored.code, action=TableAction.WATCH), "success" if is_awaited else None
    )
