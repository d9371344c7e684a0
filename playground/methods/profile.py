"""The bot's name, descriptions, commands, menu button and picture."""

import re
from typing import NamedTuple

from playground.errors import bad_request
from playground.keyboards import check_web_app_url
from playground.model import Chat, Json, User
from playground.params import Params
from playground.wire import JPEG_SIGNATURE, photo_json, present, user_json
from playground.world import FakeTelegram

COMMAND = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"([a-z]{2})?")
MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
SCOPE_FIELDS = {
    "default": (),
    "all_private_chats": (),
    "all_group_chats": (),
    "all_chat_administrators": (),
    "chat": ("chat_id",),
    "chat_administrators": ("chat_id",),
    "chat_member": ("chat_id", "user_id"),
}


class ProfileText(NamedTuple):
    field: str
    limit: int
    too_long: str

    def get(self, world: FakeTelegram, params: Params) -> Json:
        fallback = world.bot.name if self.field == "name" else ""
        return {self.field: world.profile.get(f"{self.field}/{_language(params)}") or fallback}

    def set(self, world: FakeTelegram, params: Params) -> bool:
        if len(params.text(self.field)) > self.limit:
            raise bad_request(self.too_long)
        world.save_profile(f"{self.field}/{_language(params)}", params.text(self.field))
        return True

    def shown_to(self, world: FakeTelegram, user: User) -> str:
        texts = (world.profile.get(f"{self.field}/{language}") for language in _languages(user))
        return next(filter(None, texts), "")


NAME = ProfileText("name", 64, "BOT_TITLE_INVALID")
DESCRIPTION = ProfileText("description", 512, "BOT_DESC_INVALID")
SHORT_DESCRIPTION = ProfileText("short_description", 120, "BOT_SHARETEXT_INVALID")


def get_me(world: FakeTelegram, params: Params) -> Json:
    return user_json(world.bot) | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "supports_inline_queries": True,
        "supports_guest_queries": world.guest_mode,
        "has_main_web_app": world.mini_app_url is not None,
    }


def get_my_commands(world: FakeTelegram, params: Params) -> list[Json]:
    return list(world.profile.get(_commands_key(params), []))


def set_my_commands(world: FakeTelegram, params: Params) -> bool:
    commands = [
        present(
            command=command.text("command").strip().removeprefix("/"),
            description=command.text("description").strip(),
            is_ephemeral=command.flag("is_ephemeral") or None,
        )
        for command in params.each("commands")
    ]
    if len(commands) > MAX_COMMANDS:
        raise bad_request("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not COMMAND.fullmatch(command["command"]):
            raise bad_request("BOT_COMMAND_INVALID")
        if not command["description"]:
            raise bad_request("command description must be non-empty")
        if len(command["description"]) > MAX_COMMAND_DESCRIPTION:
            raise bad_request(f"command description length must not exceed {MAX_COMMAND_DESCRIPTION}")
    world.save_profile(_commands_key(params), commands)
    return True


def commands_shown_to(world: FakeTelegram, user: User, chat: Chat) -> list[Json]:
    """The list of the narrowest scope that has one, in the person's language if there is such."""
    if chat.type == "private":
        scopes = [f"chat:{chat.id}", "all_private_chats", "default"]
    else:
        scopes = [
            f"chat_member:{chat.id}:{user.id}",
            f"chat_administrators:{chat.id}",
            f"chat:{chat.id}",
            "all_chat_administrators",
            "all_group_chats",
            "default",
        ]
    lists = (
        world.profile.get(f"commands/{scope}/{language}")
        for scope in scopes
        if chat.is_admin(user.id) or "administrators" not in scope
        for language in _languages(user)
    )
    return next(filter(None, lists), [])


def get_chat_menu_button(world: FakeTelegram, params: Params) -> Json:
    return menu_button(world, params.get("chat_id", int))


def set_chat_menu_button(world: FakeTelegram, params: Params) -> bool:
    button = params.nested("menu_button")
    kind = button.text("type") or "default"
    if kind not in ("default", "commands", "web_app"):
        raise bad_request("can't parse menu button: Unsupported menu button type")
    if kind == "web_app":
        button.require("text", str)
        check_web_app_url(button.nested("web_app").text("url"), world.mini_app_url, "menu button")
    world.save_profile(f"menu/{params.get('chat_id', int) or ''}", {} if kind == "default" else button.values)
    return True


def menu_button(world: FakeTelegram, chat_id: int | None) -> Json:
    return world.profile.get(f"menu/{chat_id}") or world.profile.get("menu/") or {"type": "commands"}


def get_user_profile_photos(world: FakeTelegram, params: Params) -> Json:
    user_id = params.require("user_id", int)
    if user_id not in world.users:
        raise bad_request("user not found")
    file_id = world.profile.get("photo") if user_id == world.bot_id else None
    photos = [[photo_json(file_id, world.photos[file_id])]] if file_id else []
    return {"total_count": len(photos), "photos": photos}


def set_my_profile_photo(world: FakeTelegram, params: Params) -> bool:
    photo = params.nested("photo")
    if photo.text("type") != "static":
        raise bad_request("the playground has static profile photos only")
    upload = photo.upload("photo")
    if upload is None:
        raise bad_request("photo must be uploaded as a file")
    if not upload.content.startswith(JPEG_SIGNATURE):
        raise bad_request("IMAGE_PROCESS_FAILED")
    world.save_profile("photo", world.save_photo(upload.content))
    return True


def _language(params: Params) -> str:
    if not LANGUAGE.fullmatch(params.text("language_code")):
        raise bad_request("invalid language code specified")
    return params.text("language_code")


def _languages(user: User) -> tuple[str, str]:
    return (user.language or "")[:2], ""


def _commands_key(params: Params) -> str:
    scope = params.nested("scope")
    kind = scope.text("type") or "default"
    if kind not in SCOPE_FIELDS:
        raise bad_request("can't parse BotCommandScope: Unsupported type specified")
    name = ":".join([kind, *(str(scope.require(field, int)) for field in SCOPE_FIELDS[kind])])
    return f"commands/{name}/{_language(params)}"
