"""Everything that the bot and the web app share, wired to one Redis."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial

from engine.game import RuleSet
from engine.table.clock import DAY
from engine.table.commands import Refusal
from infra.accounts.data_index import DataIndex
from infra.accounts.errands import Errands
from infra.accounts.people import PersonId
from infra.accounts.personal_data import PersonalData
from infra.accounts.profiles import Profiles
from infra.chat.boards import Boards
from infra.chat.fair_clock import FairClock
from infra.chat.groups import Groups
from infra.chat.inline_messages import InlineMessages
from infra.chat.places import Group
from infra.computers.thinker import Thinker
from infra.config import lifetimes
from infra.config.limits import Throttle
from infra.daily.deals import DailyDeals
from infra.daily.groups import DailyGroups
from infra.daily.reminders import DailyReminders
from infra.daily.scores import DailyScores
from infra.redis.jobs import Handler, Jobs
from infra.redis.store import Store
from infra.results.ladder import climb_ladder
from infra.results.leagues import Leagues
from infra.results.listeners import add_inline_game_to_league, add_to_season
from infra.results.newcomers import Newcomers
from infra.results.season_news import SeasonNews
from infra.results.seasons import Seasons
from infra.results.settler import Settler
from infra.results.statistics import Statistics
from infra.reviews.reviews import Reviews
from infra.table_store.cache import TableCache
from infra.table_store.feed import Feed
from infra.table_store.log import TableLog
from infra.table_store.matchmaking import Matchmaking
from infra.table_store.presence import Presence
from infra.table_store.reactions import Reactions
from infra.table_store.seating_index import SeatingIndex
from infra.table_store.tables import Tables
from infra.table_store.waker import Waker
from infra.tournaments.director import Director
from infra.tournaments.tournaments import Tournaments


class Services:
    def __init__(
        self,
        redis_url: str,
        bot_id: int,
        time_scale: float = 1.0,
        record_days: int = lifetimes.DEFAULT_RECORD_DAYS,
        rule_set: RuleSet = "rulebook",
    ) -> None:
        self.rule_set = rule_set
        self.record_days = record_days
        self.time_scale = time_scale
        self.store = Store(redis_url, bot_id)
        self.jobs = Jobs(self.store)
        feed = Feed(self.store)
        table_log = TableLog(self.store, self.jobs, feed, time_scale, record_days * DAY)
        self.cache = TableCache(table_log, feed)
        data_index = DataIndex(self.store, record_days * DAY)
        seating = SeatingIndex(self.store, data_index)
        self.tables = Tables(table_log, self.cache, seating)
        self.boards = Boards(self.store, self.jobs, data_index)
        self.groups = Groups(self.store, self.tables, data_index)
        self.inline_messages = InlineMessages(self.store)
        self.matchmaking = Matchmaking(self.store, self.tables)
        self.reactions = Reactions(self.store, self.tables, feed)
        self.throttle = Throttle(time_scale)
        self.thinker = Thinker()
        self.reviews = Reviews(self.store, self.jobs, self.tables)
        self.presence = Presence(self.store)
        self.profiles = Profiles(self.store)
        self.statistics = Statistics(self.store)
        self.newcomers = Newcomers(self.statistics)
        self.leagues = Leagues(self.store, data_index)
        self.personal_data = PersonalData(
            self.store, self.tables, self.boards, self.profiles, self.statistics, seating, data_index
        )
        self.errands = Errands(self.store, self.jobs, self.personal_data)
        self.settler = Settler(self.store, self.tables, self.statistics, self.leagues, self.personal_data)
        self.settler.listen(
            partial(add_inline_game_to_league, self.leagues, self.groups, self.inline_messages)
        )
        self.seasons = Seasons(self.store, data_index, self.leagues)
        self.season_news = SeasonNews(self.store, self.boards)
        self.personal_data.keepers["titles"] = self.seasons
        self.settler.listen(
            partial(add_to_season, self.seasons, self.season_news, self.groups, self.inline_messages)
        )
        self.tournaments = Tournaments(self.store, self.jobs, data_index, record_days * DAY)
        self.personal_data.keepers["tournaments"] = self.tournaments
        self.director = Director(self.tournaments, self.tables, self.personal_data, time_scale)
        self.settler.listen(self.director.hear_of)
        self.daily_deals = DailyDeals(self.store)
        self.daily_scores = DailyScores(self.store)
        self.personal_data.keepers["daily"] = self.daily_scores
        self.settler.listen(self.daily_scores.hear_of)
        self.daily_groups = DailyGroups(self.store, self.daily_scores, self.leagues)
        self.personal_data.keepers["daily_groups"] = self.daily_groups
        self.settler.listen(self.daily_groups.hear_of)
        self.daily_reminders = DailyReminders(self.store, self.jobs)
        self.personal_data.keepers["daily_reminder"] = self.daily_reminders
        self.settler.listen(partial(climb_ladder, self.profiles))
        self.fair_clock = FairClock(self.store, self.boards, self.presence)
        self.is_admin: Callable[[Group, PersonId], Awaitable[bool]] = _nobody_is_admin
        """Only Telegram knows, so the bot puts its own way of asking here."""
        self.title_for_member: Callable[[int, PersonId], Awaitable[str | Refusal]] = _nobody_is_member
        """Likewise: a group's title, which is empty for an outsider."""
        self.handlers: dict[str, Handler] = {
            "wake": Waker(self.tables, self.thinker, time_scale, self.fair_clock),
            "settle": self.settler,
            "erase": self.errands.go_on_erasing,
            "export": self.errands.make_file,
            "review": self.reviews.make,
            "tournament": self.director,
        }

    async def run(self, more_handlers: Mapping[str, Handler]) -> None:
        """Follow the feed and do jobs, until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.cache.run())
            tasks.create_task(self.presence.run())
            tasks.create_task(self.jobs.run({**self.handlers, **more_handlers}))

    async def close(self) -> None:
        self.reviews.close()
        await self.store.close()


async def _nobody_is_member(chat_id: int, person_id: PersonId) -> str:
    return ""


async def _nobody_is_admin(group: Group, person_id: PersonId) -> bool:
    return False
