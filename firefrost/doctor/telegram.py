"""Checks of the bot as Telegram sees it. None of them changes anything."""

import time
from email.utils import parsedate_to_datetime

import aiohttp
from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.types import BotCommandScopeAllGroupChats, ChatFullInfo, MenuButtonWebApp, User

from bot.links import Links
from bot.telegram.botfather import extras_left_off, wrong_settings
from bot.telegram.updates import WEBHOOK_PATH
from bot.telegram_bot import wrong_token
from firefrost.doctor.finding import Finding, Findings
from infra.accounts.people import clean_name
from infra.config.proxy import proxy_for, proxy_named_for
from infra.config.settings import Settings

MOST_SKEW_SECONDS = 5


def check_proxy(api: Bot) -> list[Finding]:
    address = api.session.api.base
    variable = f"{address.partition(':')[0].upper()}_PROXY"
    if proxy := proxy_for(address):
        place = proxy.netloc.rpartition("@")[2]
        return [Finding("note", "Proxy", f"Calls to Telegram go through {place}, as {variable} says.")]
    if proxy_named_for(address):
        return [Finding("note", "Proxy", f"{variable} is not used: it should be like http://host:3128.")]
    return []


async def check_token(api: Bot, test_environment: bool = False) -> tuple[Finding, User | None]:
    try:
        me = await api.get_me()
    except (TelegramUnauthorizedError, TelegramNotFound):
        return Finding("FAULT", "Token", wrong_token(test_environment)), None
    except AiogramError as error:
        remedy = "Check this machine's network, and HTTPS_PROXY or TELEGRAM_API_URL if set."
        return Finding("FAULT", "Token", f"Telegram cannot be reached ({error}). {remedy}"), None
    where = ", in the test environment" if test_environment else ""
    return Finding("ok", "Token", f"It is that of @{me.username}{where}."), me


async def check_bot_settings(api: Bot, me: User, settings: Settings) -> Findings:
    wrong = wrong_settings(me, settings.public_url)
    for line in wrong:
        yield Finding("FAULT", "Bot settings", line)
    if not wrong:
        yield Finding("ok", "Bot settings", "Nothing that is set in @BotFather is in this server's way.")
    for line in extras_left_off(me, settings.public_url, wants_inline=not settings.allowed_chats):
        yield Finding("note", "Bot settings", line)
    if me.can_read_all_group_messages:
        why = "Privacy mode is off, so the bot is sent all talk in groups, which it does not need."
        yield Finding("note", "Bot settings", f"{why} Send /setprivacy to @BotFather.")
    if not await api.get_my_commands(BotCommandScopeAllGroupChats()):
        yield Finding(
            "note", "Bot settings", "There is no command menu yet. The server sets it when it starts."
        )
    if not (await api.get_user_profile_photos(me.id, limit=1)).total_count:
        yield Finding(
            "note", "Bot settings", "The bot has no picture yet. The server sets one when it starts."
        )
    button, app = await api.get_chat_menu_button(), Links(settings.public_url).app_link()
    opens = button.web_app.url if isinstance(button, MenuButtonWebApp) else None
    if opens != app:
        now = f"The menu button opens {opens or 'the commands'}, not {app or 'the commands'}"
        yield Finding(
            "note", "Bot settings", f"{now}. The server sets it when it starts, unless you chose it."
        )
    if me.has_main_web_app and settings.public_url is not None:
        unseen = f"Telegram does not show the main Mini App's address. See that it is {settings.public_url}/"
        yield Finding("note", "Bot settings", unseen)


async def check_webhook(api: Bot, settings: Settings) -> Findings:
    info = await api.get_webhook_info()
    wanted = "" if settings.public_url is None else settings.public_url + WEBHOOK_PATH
    waiting = f"Updates waiting: {info.pending_update_count}."
    if info.url != wanted:
        now = f"It is set to {info.url}" if info.url else "It is not set"
        ours = f"should be {wanted}" if wanted else "this server polls"
        remedy = "Stop any other copy that uses this token, and start this server again."
        if not wanted:
            remedy = (
                "Use another bot's token; or, if that server is gone, start once with DELETE_WEBHOOK=true."
            )
        yield Finding("FAULT", "Webhook", f"{now}, but {ours}. {remedy}")
    elif not wanted:
        yield Finding("ok", "Webhook", f"There is none, as polling needs. {waiting}")
    else:
        yield Finding("ok", "Webhook", f"It is set to {wanted}. {waiting}")
    if info.url and info.last_error_date is not None:
        age = max(0, round(time.time() - info.last_error_date.timestamp()))
        last = f"Its last error, {age} s ago: {info.last_error_message}."
        if info.pending_update_count:
            remedy = (
                "See that the server runs, and that your firewall and proxy let Telegram's posts through."
            )
            yield Finding("FAULT", "Webhook", f"{last} {remedy}")
        else:
            yield Finding("note", "Webhook", f"{last} Nothing is waiting now.")


async def check_chats(api: Bot, settings: Settings) -> Findings:
    named = [
        ("ALLOWED_CHATS", chat_id, "Add the bot to that group") for chat_id in sorted(settings.allowed_chats)
    ]
    if settings.owner_id is not None:
        named.append(("OWNER_ID", settings.owner_id, "Send /start to the bot from that account"))
    for setting, chat_id, remedy in named:
        try:
            chat = await api.get_chat(chat_id)
            is_outside = chat.type != "private" and not await _is_member(api, chat)
        except TelegramMigrateToChat as moved:
            yield Finding(
                "note", setting, f"{chat_id} has become {moved.migrate_to_chat_id}. List that instead."
            )
        except (TelegramBadRequest, TelegramForbiddenError) as error:
            yield Finding(
                "FAULT", setting, f"{chat_id}: {error.message}. {remedy}, or correct the id: /id tells it."
            )
        else:
            found = f"{chat_id} is {clean_name(chat.full_name)}"
            if is_outside:
                yield Finding("FAULT", setting, f"{found}, but the bot is not there. {remedy}.")
            else:
                yield Finding("ok", setting, f"{found}.")


async def _is_member(api: Bot, chat: ChatFullInfo) -> bool:
    """getChat also answers for a group that we have left, or that has become a supergroup."""
    if chat.type == "group":
        await api.get_chat_administrators(chat.id)  # refused for the second, with the new id
    return (await api.get_chat_member(chat.id, api.id)).status not in ("left", "kicked")


async def check_clock(http: aiohttp.ClientSession, api: Bot) -> Findings:
    try:
        async with http.get(api.session.api.api_url(api.token, "getMe")) as answer:
            skew = time.time() - parsedate_to_datetime(answer.headers["Date"]).timestamp()
    except (aiohttp.ClientError, TimeoutError, KeyError, ValueError):
        yield Finding("note", "Clock", "Telegram did not tell its time, so ours was not checked.")
        return
    if abs(skew) <= MOST_SKEW_SECONDS:
        yield Finding("ok", "Clock", f"It is within {MOST_SKEW_SECONDS} s of Telegram's.")
    else:
        off = f"It is {abs(skew):.0f} s {'ahead of' if skew > 0 else 'behind'} Telegram's"
        yield Finding(
            "FAULT", "Clock", f"{off}, which upsets countdowns and sign-in. Run `timedatectl set-ntp true`."
        )
