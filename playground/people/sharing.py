"""Inline mode, links and opening the Mini App."""

import time

from playground.launch import launch_url, sign_launch_data
from playground.links import read_bot_link, same_origin
from playground.methods.results import fill_with, new_inline_message_id
from playground.model import Chat, InlineQuery, InlineResult, Json, Launch, Message, User
from playground.notices import change_status, publish
from playground.people.chatting import Chatting
from playground.wire import present, user_json
from playground.world import ANSWER_SECONDS, new_query_id

CLIENT_VERSION = "9.1"


class Sharing(Chatting):
    async def inline_query(
        self, user: User, query: str = "", *, chat: Chat | None = None
    ) -> list[InlineResult]:
        """Type `@bot query` and wait for the results, which may come from Telegram's cache."""
        world = self.world
        for audience in (user.id, None):
            expires, results = world.inline_cache.get((query, audience), (0, []))
            if expires > world.pulse.now():
                return results
        query_id = new_query_id()
        world.inline_queries[query_id] = asked = InlineQuery(user, query, world.pulse.now())
        chat_type = None if chat is None else "sender" if chat.type == "private" else chat.type
        fields = present(id=query_id, query=query, offset="", chat_type=chat_type)
        world.updates.push("inline_query", fields | {"from": user_json(user)})
        await world.pulse.wait(lambda: asked.results is not None, ANSWER_SECONDS)
        if asked.results is None:
            raise TimeoutError(f"the bot did not answer the inline query within {ANSWER_SECONDS} s")
        return asked.results

    def send_inline(
        self,
        user: User,
        chat: Chat,
        result: InlineResult,
        *,
        topic: int | None = None,
        feedback: bool = False,
    ) -> Message:
        """Send a result to any chat. `feedback` is BotFather's setting that brings chosen_inline_result."""
        message = self._draft(user, chat, topic)
        fill_with(message, result)
        message.via_bot = True
        message.inline_message_id = new_inline_message_id() if result.keyboard else None
        publish(self.world, message)
        if feedback:
            chosen = present(
                result_id=result.id, query=result.query, inline_message_id=message.inline_message_id
            )
            self.world.updates.push("chosen_inline_result", chosen | {"from": user_json(user)})
        return message

    def share_prepared(self, user: User, chat: Chat, prepared_id: str) -> Message:
        """What the Mini App's shareMessage does once the person has picked a chat."""
        prepared = self.world.prepared.get(prepared_id)
        if prepared is None or prepared.user_id != user.id:
            raise ValueError(f"no message {prepared_id!r} was prepared for {user.name}")
        if ("bot" if chat.type == "private" else "group") not in prepared.chat_types:
            raise ValueError(f"this message may only go to these chats: {', '.join(prepared.chat_types)}")
        return self.send_inline(user, chat, prepared.result)

    def open_link(self, user: User, url: str, *, group: Chat | None = None) -> Message | Launch:
        """Follow a `?start=` link, which gives the /start message, or one to the Mini App.

        A `?startgroup=` link needs the `group` that the person picks. For `?startapp=` it holds the link.
        """
        link = read_bot_link(url, self.world.username)
        mini_app_url = self.world.mini_app_url
        if link is None and mini_app_url is not None and same_origin(url, mini_app_url):
            return self.launch(user, url=url)
        if link is not None and link.action == "startgroup" and group is not None:
            return self.start_in_group(user, group, link.payload)
        if link is None or link.action == "startgroup":
            raise ValueError(f"{url} opens neither the bot's chat nor its Mini App")
        if link.action == "startapp":
            return self.launch(user, start_param=link.payload, chat=group or self.private_chat(user))
        return self.say(user, self.private_chat(user), f"/start {link.payload or ''}")

    def start_in_group(self, user: User, group: Chat, payload: str | None) -> Message:
        """The client adds the bot, unless it is there, and then sends /start."""
        if group.type == "private" or not group.has(user.id):
            raise ValueError(f"{group.title} is not a group of {user.name}")
        if not group.has(group.bot_id):
            change_status(self.world, group, self.world.bot, "member", by=user)
        return self.say(user, group, f"/start@{self.world.username} {payload or ''}")

    def init_data(
        self,
        user: User,
        *,
        start_param: str | None = None,
        auth_date: float | None = None,
        allows_write_to_pm: bool | None = None,
        chat: Chat | None = None,
    ) -> str:
        """Signed launch data. `allows_write_to_pm=True` also lets the bot write to the person."""
        own = self.private_chat(user)
        if allows_write_to_pm and own.bot_status == "left":
            self._set_bot_status(own, "member", update=False)
        return sign_launch_data(
            self.world.token,
            user,
            auth_date=int(time.time() if auth_date is None else auth_date),
            start_param=start_param,
            allows_write_to_pm=own.has(own.bot_id) if allows_write_to_pm is None else allows_write_to_pm,
            chat=chat,
        )

    def launch(
        self,
        user: User,
        *,
        url: str | None = None,
        start_param: str | None = None,
        auth_date: float | None = None,
        allows_write_to_pm: bool | None = None,
        version: str = CLIENT_VERSION,
        theme: Json | None = None,
        chat: Chat | None = None,
    ) -> Launch:
        """The address at which a client opens the main Mini App, or a web_app button's `url`."""
        url = url or self.world.mini_app_url
        if url is None:
            raise ValueError("the bot has no main Mini App: set mini_app_url")
        init_data = self.init_data(
            user,
            start_param=start_param,
            auth_date=auth_date,
            allows_write_to_pm=allows_write_to_pm,
            chat=chat,
        )
        return Launch(launch_url(url, init_data, start_param, version, theme or {}), init_data, start_param)
