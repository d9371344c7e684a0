"""Taking a game out of a running season and the all-time list, and putting it back."""

from collections.abc import Mapping
from functools import partial

from engine.season import SeasonScore, season_scores
from engine.table.facts import Millis
from features.seasons.lists import Season, SeasonGame, tallies
from features.seasons.store.games import KEPT_FOR, CountedGame, SeasonGames
from features.seasons.store.leagues import Leagues
from features.seasons.store.seasons import SeasonRow, Seasons
from features.world import World
from infra.accounts.people import FORGOTTEN, PersonId
from infra.clock import now_ms
from infra.redis.ledger import Marker


class GameStrikes:
    def __init__(self, world: World) -> None:
        self._store = world.store
        self._leagues = world[Leagues]
        self._seasons = world[Seasons]

    async def games(self, league_id: int, season: Season) -> list[SeasonGame]:
        games = await SeasonGames(self._store, league_id, season).all()
        known = await self._by_alias(league_id, season)
        people = await self._leagues.people(league_id, [person_id for person_id, _ in known.values()])
        found = []
        for code, game in games.items():
            order = sorted(game.results, key=lambda each: each[1].place)
            players = [people.get(_owner(alias, game, known), FORGOTTEN) for alias, _ in order]
            found.append(SeasonGame(code, season.game, game.ended_at, players, game.is_struck))
        return found

    async def strike(self, league_id: int, season: Season, code: str, *, on: bool) -> bool:
        """False if the season has no such game.

        The rows change first, each once by a marker, so one that was cut off can be asked for again.
        """
        games = SeasonGames(self._store, league_id, season)
        if (game := await games.get(code)) is None or game.is_struck == on:
            return game is not None
        known, times = await self._by_alias(league_id, season), -1 if on else 1
        people = [_owner(alias, game, known) for alias, _ in game.results]
        marker = Marker(f"{code}:{game.changes}", now_ms() + KEPT_FOR)
        scores = zip(people, season_scores(game.results), strict=True)
        changes = {str(each): partial(_adjusted, score, times) for each, score in scores}
        await self._seasons.ledger(league_id, season).add(marker, changes)
        points = tallies([placing for _, placing in game.results])
        await self._leagues.adjust(league_id, marker, dict(zip(people, points, strict=True)), times)
        await games.note_changed(code, game)
        return True

    async def _by_alias(self, league_id: int, season: Season) -> dict[str, tuple[PersonId, Millis]]:
        """Who has a row, and since when."""
        if not (rows := await self._seasons.rows(league_id, season)):
            return {}
        aliases = await SeasonGames(self._store, league_id, season).aliases(list(rows))
        return {alias: (each, rows[each].since) for alias, each in zip(aliases, rows, strict=True)}


def _adjusted(game: SeasonScore, times: int, before: SeasonRow | None) -> SeasonRow | None:
    return before and before.plus(game, times)


def _owner(alias: str, game: CountedGame, known: Mapping[str, tuple[PersonId, Millis]]) -> PersonId:
    """Nobody, if they have deleted their data since: a row that they have now is without this game."""
    person_id, since = known.get(alias, (FORGOTTEN.id, 0))
    return person_id if since <= game.ended_at else FORGOTTEN.id
