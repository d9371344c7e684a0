"""By whose clock a typed time is meant."""

from datetime import tzinfo

from features.world import World
from infra.accounts.people import Person
from infra.chat.places import Chat, Group


async def zone_in(world: World, chat: Chat, sender: Person | None) -> tzinfo | None:
    """The group's if it has one, else the sender's."""
    if isinstance(chat, Group) and (zone := (await world.groups.settings.get(chat.chat_id)).time_zone):
        return zone
    return None if sender is None else (await world.profiles.get(sender.id)).time_zone
