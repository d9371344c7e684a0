"""What the features have at each door."""

from collections.abc import Sequence

from fastapi import APIRouter

import bot.coach.feature
import bot.daily.feature
import bot.friends.feature
import bot.groups.feature
import bot.ladder
import bot.moderation.feature
import bot.privacy.feature
import bot.results.feature
import bot.seasons.feature
import bot.status.feature
import bot.strangers.feature
import bot.tables.feature
import bot.tournaments.feature
import webapp.coach
import webapp.daily
import webapp.friends
import webapp.people
import webapp.privacy
import webapp.results
import webapp.seasons
import webapp.strangers
import webapp.tables
import webapp.tournaments
from bot.feature import InChats

IN_CHATS: Sequence[InChats] = (
    bot.tables.feature.IN_CHATS,
    bot.groups.feature.IN_CHATS,
    bot.results.feature.IN_CHATS,
    bot.tournaments.feature.IN_CHATS,
    bot.tournaments.feature.NIGHTS_IN_CHATS,
    bot.seasons.feature.IN_CHATS,
    bot.daily.feature.IN_CHATS,
    bot.ladder.IN_CHATS,
    bot.coach.feature.IN_CHATS,
    bot.friends.feature.IN_CHATS,
    bot.status.feature.IN_CHATS,
    bot.moderation.feature.IN_CHATS,
    bot.strangers.feature.IN_CHATS,
    bot.privacy.feature.IN_CHATS,
)
ROUTES: Sequence[APIRouter] = (
    webapp.people.router,
    webapp.tables.router,
    webapp.results.router,
    webapp.tournaments.router,
    webapp.seasons.router,
    webapp.daily.router,
    webapp.coach.router,
    webapp.friends.router,
    webapp.strangers.router,
    webapp.privacy.router,
)
