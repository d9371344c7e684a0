"""The made-up people whom a first visitor finds."""

from playground.people.sharing import Sharing

CAST = (("Ann", "en"), ("Ben", "en"), ("Оля", "uk"), ("Тарас", "uk"), ("Ира", "ru"), ("Макс", "ru"))


def populate(people: Sharing) -> None:
    """Does nothing if there are people already: a test's own, or those of an earlier run."""
    if any(not user.is_bot for user in people.world.users.values()):
        return
    owner, *members = [people.add_user(name, language=language) for name, language in CAST]
    group = people.add_group("Friends", admins=[owner], members=members)
    group.bot_wrote_last = True  # so that a bare /play works from the start
    people.world.save_chat(group)
    people.add_group("Neighbours", admins=[owner], members=members, with_bot=False)
