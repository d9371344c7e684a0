"""What the HTTP routes take and give. The Mini App's types are generated from these."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from engine.game import Level, OptionValue, RuleSet, Seat
from engine.table.clock import DEFAULT_PACE, TURN_SECONDS
from engine.table.facts import Millis
from engine.table.state import DEFAULT_LEVEL, Status
from locales.languages import Language
from webapp.daily_bodies import Daily, Ladder
from webapp.messages import Snapshot
from webapp.tournament_bodies import RunningTournament

TurnSeconds = Annotated[int, Meta(ge=TURN_SECONDS[0], le=TURN_SECONDS[-1])]


class PlayNow(Struct):
    seats: Annotated[int, Meta(ge=2, le=6)] | None = None
    """Unless it is given: four, or as many as the options allow."""
    level: Level = DEFAULT_LEVEL
    ladder: bool = False
    """In place of both: the rivals of your step on the ladder."""


class NewTable(Struct):
    """POST /api/tables"""

    game: str
    options: dict[str, Any] = {}
    """Laid over `rule_set`."""
    turn_seconds: TurnSeconds | None = None
    play_now: PlayNow | None = None
    """Start at once against computers."""
    newcomer: bool = False
    """Asks for twice the time in the first round."""
    rule_set: RuleSet | None = None
    quick_hunts: bool | None = None
    """Unless it is given, it is on under Club in a game that has hunts."""
    as_chosen: bool = False
    """In place of `rule_set`, `options` and `quick_hunts`: what you chose last, here or in the chat."""


class FindPlayers(Struct):
    """POST /api/public-tables"""

    game: str
    newcomer: bool = False
    """Asks for twice the time in the first round."""
    rule_set: RuleSet | None = None
    options: dict[str, Any] = {}
    """Laid over `rule_set`, and not read without one. Only those who ask for the same options meet."""
    as_chosen: bool = False
    """In place of both: the rule set that is nearest to what you chose last."""


class TableLink(Struct):
    """The answer to both of those, and to GET /api/tables/{code}."""

    code: str
    link: str


class PreparedShare(Struct):
    """POST /api/tables/{code}/share: an id for the bridge's `shareMessage`, or null if Telegram gave none."""

    message_id: str | None


class ResultPicture(Struct):
    """POST /api/tables/{code}/picture: a finished table's picture, and what to send with it."""

    path: str
    """Of a JPEG, which anybody may fetch for a day."""
    link: str
    """Opens a new table of the same game."""
    text: str


class SeatLimit(Struct):
    """An option's value with which fewer can play."""

    option: str
    value: OptionValue
    max_seats: int


class RuleSetOffer(Struct):
    id: RuleSet
    options: dict[str, OptionValue]
    """Those that it fixes."""
    waiting: int
    """People at its public table."""


class GameOffer(Struct):
    id: str
    choices: dict[str, tuple[OptionValue, ...]]
    """The values of each option. The first is what a record means that leaves it out."""
    options: dict[str, OptionValue]
    """What this person chose last, else what the owner preselects."""
    min_seats: int
    max_seats: int
    waiting: int
    """People at the public table that is gathering under Rulebook."""
    rule_sets: Sequence[RuleSetOffer] = ()
    rule_set: RuleSet | Literal["custom"] = "rulebook"
    """That of `options`."""
    recommended: RuleSet = "rulebook"
    rules_chosen: bool = False
    """This person has chosen between the rule sets before."""
    has_quick_hunts: bool = False
    oldest_leads: bool = False
    """The host may name who leads round 1."""
    seat_limits: Sequence[SeatLimit] = ()
    phrases: dict[str, str] = {}
    """What `say` takes, each with its text."""
    has_played: bool = False
    """This person has finished a game of it."""
    daily: Daily | None = None
    ladder: Ladder | None = None
    nearest_rule_set: RuleSet = "rulebook"
    """`rule_set`, or for a custom mix the recommended one. The tutorial and Find players go by it."""
    quick_hunts: bool = False
    """At this person's next table with friends."""
    quick_hunts_if_alone: bool = False
    """At their next table against computers."""


class RulesChange(Struct):
    """PATCH /api/me/rules/{game}: a choice for your next table. The answer is that game's `GameOffer`."""

    rule_set: RuleSet | None = None
    options: dict[str, Any] = {}
    """Laid over `rule_set`, which is laid over what you chose before."""
    quick_hunts: bool | None = None
    """It holds until you choose another rule set."""
    earlier_options: dict[str, OptionValue] | None = None
    """In place of `options`: those that an earlier Mini App kept on the device. A stored choice wins."""


class RunningTable(Struct):
    code: str
    game: str
    status: Status
    names: list[str]
    round: int | None
    your_turn: bool
    deadline: Millis | None


class Home(Struct):
    """GET /api/me"""

    name: str
    language: Language
    learned: list[str]
    """The games that this person has played or been taught."""
    paces: tuple[int, ...]
    """The `turn_seconds` that our screens offer."""
    games: list[GameOffer]
    tables: list[RunningTable]
    """Those that await this person come first."""
    mutes_talk: bool = False
    offered: Sequence[str] = ()
    """What has been suggested to this person, and is not to be again."""
    last_played: Millis | None = None
    """When their latest game ended."""
    group_link: str | None = None
    """Adds the bot to a group."""
    tournaments: Sequence[RunningTournament] = ()
    """Those that this person hosts, plays in, or can come back to."""
    daily_reminder: bool = False
    default_pace: int = DEFAULT_PACE
    """The seconds of a turn at a table whose `turn_seconds` is null."""


class ProfileChange(Struct):
    """PATCH /api/me"""

    language: Language | UnsetType = UNSET
    utc_offset_minutes: Annotated[int, Meta(ge=-720, le=840)] | UnsetType = UNSET
    may_write: bool | UnsetType = UNSET
    """The person let the bot write to them."""
    learned: str | UnsetType = UNSET
    """One more game that they have played or been taught."""
    mutes_talk: bool | UnsetType = UNSET
    offered: Literal["home_screen", "group"] | UnsetType = UNSET
    """One more thing that has been suggested to them."""
    daily_reminder: bool | UnsetType = UNSET
    """The bot reminds them of the deal of the day, if it may write."""


class TutorialStep(Struct):
    snapshot: Snapshot
    """Its `events` are those since the step before."""
    lesson: str | None
    """What to explain before going on."""
    move: Any
    """What the learner must play to go on. When null, the next step follows by itself."""
    task: str | None
    """That move, in a few words."""


class Tutorial(Struct):
    """GET /api/tutorials/{game}: the first rounds of a game with a fixed deal, in the person's language."""

    steps: list[TutorialStep]


class About(Struct):
    """GET /api/about, which needs no sign-in."""

    bot_link: str | None
    """Add `?start=<code>` for that table's board in the chat."""


class ReplayStep(Struct):
    """The start of the game, or one move and what it set off."""

    seat: Seat | None
    round: int
    to_move: Sequence[Seat]
    scores: Sequence[int]
    view: Any
    """A watcher's."""
    reveal: Any
    """The cards that the view leaves out."""
    events: Sequence[Any]
    told: list[str]
    """The step in words."""


class BestMoment(Struct):
    step: int
    """An index into the replay's `steps`."""
    text: str


class Replay(Struct):
    """GET /api/tables/{code}/replay, once the game is over."""

    link: str
    """Opens this replay, for anybody."""
    end: Snapshot
    """The finished table, with no events."""
    steps: list[ReplayStep]
    best_moment: BestMoment | None


class GameStatistics(Struct):
    game: str
    played: int
    won: int
    streak: int
    best_streak: int
    rating: int | None
    """Null until a game with another person."""
    provisional: bool
    """The rating rests on few games."""


class RecentGame(Struct):
    code: str
    game: str
    ended_at: Millis
    place: int
    seats: int
    score: int
    won: bool
    left: bool
    """They left, and a computer finished for them."""
    rating_change: int | None
    has_replay: bool


class PersonalPage(Struct):
    """GET /api/me/statistics"""

    games: list[GameStatistics]
    recent: list[RecentGame]
    """Newest first."""
    privacy: list[str]
    """What we keep and for how long, in paragraphs."""


class Download(Struct):
    """POST /api/me/download and POST /api/tables/{code}/download"""

    path: str
    """Needs no sign-in, since Telegram fetches it itself, and works for five minutes."""
    file_name: str
    ready: bool = True
    """Else a large file is being made: ask again until it is, or `path` will be slow to answer."""
