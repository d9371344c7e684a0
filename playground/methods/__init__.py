"""The Bot API's methods, by their names in lower case: Telegram ignores the case."""

from collections.abc import Callable

from playground.methods import chats, delivery, messages, profile, queries
from playground.params import Params
from playground.world import FakeTelegram

Method = Callable[[FakeTelegram, Params], object]

_BY_NAME: dict[str, Method] = {
    "getUpdates": delivery.get_updates,
    "setWebhook": delivery.set_webhook,
    "deleteWebhook": delivery.delete_webhook,
    "getWebhookInfo": delivery.get_webhook_info,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "sendDocument": messages.send_document,
    "editMessageText": messages.edit_message_text,
    "editMessageReplyMarkup": messages.edit_message_reply_markup,
    "editMessageCaption": messages.edit_message_caption,
    "editEphemeralMessageText": messages.edit_ephemeral_message_text,
    "editEphemeralMessageCaption": messages.edit_ephemeral_message_caption,
    "editEphemeralMessageReplyMarkup": messages.edit_ephemeral_message_reply_markup,
    "deleteEphemeralMessage": messages.delete_ephemeral_message,
    "deleteMessage": messages.delete_message,
    "answerCallbackQuery": queries.answer_callback_query,
    "answerInlineQuery": queries.answer_inline_query,
    "answerGuestQuery": queries.answer_guest_query,
    "savePreparedInlineMessage": queries.save_prepared_inline_message,
    "getChat": chats.get_chat,
    "getChatMember": chats.get_chat_member,
    "getChatAdministrators": chats.get_chat_administrators,
    "leaveChat": chats.leave_chat,
    "getMe": profile.get_me,
    "getMyCommands": profile.get_my_commands,
    "setMyCommands": profile.set_my_commands,
    "getMyName": profile.NAME.get,
    "setMyName": profile.NAME.set,
    "getMyDescription": profile.DESCRIPTION.get,
    "setMyDescription": profile.DESCRIPTION.set,
    "getMyShortDescription": profile.SHORT_DESCRIPTION.get,
    "setMyShortDescription": profile.SHORT_DESCRIPTION.set,
    "getChatMenuButton": profile.get_chat_menu_button,
    "setChatMenuButton": profile.set_chat_menu_button,
    "getUserProfilePhotos": profile.get_user_profile_photos,
    "setMyProfilePhoto": profile.set_my_profile_photo,
}
METHODS = {name.lower(): (name, method) for name, method in _BY_NAME.items()}
