"""The one list of features. Each names its declaration, and what it has at each door."""

from collections.abc import Sequence
from dataclasses import dataclass, field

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
import features.bars.feature
import features.coach.feature
import features.daily.feature
import features.friends.feature
import features.groups.feature
import features.ladder.feature
import features.moderation.feature
import features.nights.feature
import features.privacy.feature
import features.results.feature
import features.seasons.feature
import features.status.feature
import features.strangers.feature
import features.tables.feature
import features.tournaments.feature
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
from features.feature import Feature


@dataclass(frozen=True)
class Wired:
    feature: Feature
    in_chats: InChats = field(default_factory=InChats)
    routes: APIRouter = field(default_factory=APIRouter)


WIRED: Sequence[Wired] = (
    Wired(Feature("people"), routes=webapp.people.router),
    Wired(features.tables.feature.FEATURE, bot.tables.feature.IN_CHATS, webapp.tables.router),
    Wired(features.groups.feature.FEATURE, bot.groups.feature.IN_CHATS),
    Wired(features.results.feature.FEATURE, bot.results.feature.IN_CHATS, webapp.results.router),
    Wired(features.tournaments.feature.FEATURE, bot.tournaments.feature.IN_CHATS, webapp.tournaments.router),
    Wired(features.nights.feature.FEATURE, bot.tournaments.feature.NIGHTS_IN_CHATS),
    Wired(features.seasons.feature.FEATURE, bot.seasons.feature.IN_CHATS, webapp.seasons.router),
    Wired(features.daily.feature.FEATURE, bot.daily.feature.IN_CHATS, webapp.daily.router),
    Wired(features.ladder.feature.FEATURE, bot.ladder.IN_CHATS),
    Wired(features.coach.feature.FEATURE, bot.coach.feature.IN_CHATS, webapp.coach.router),
    Wired(features.friends.feature.FEATURE, bot.friends.feature.IN_CHATS, webapp.friends.router),
    Wired(features.status.feature.FEATURE, bot.status.feature.IN_CHATS),
    Wired(Feature("maintenance"), bot.status.feature.MAINTENANCE_IN_CHATS),
    Wired(features.bars.feature.FEATURE),
    Wired(features.moderation.feature.FEATURE, bot.moderation.feature.IN_CHATS),
    Wired(features.strangers.feature.FEATURE, bot.strangers.feature.IN_CHATS, webapp.strangers.router),
    Wired(features.privacy.feature.FEATURE, bot.privacy.feature.IN_CHATS, webapp.privacy.router),
)
FEATURES = [each.feature for each in WIRED]
