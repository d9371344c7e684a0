"""What a program may build on. These names, and their arguments, stay from one release to the next.

Other modules may move. See docs/developers/extending.md.
"""

from bot.boards.game_board import GameBoard, Key, PlanningBoard, Press, Scene
from bot.boards.registry import BOARDS
from engine.game import AnyGame, Game, Illegal, Level, Result, RuleSet, Seat, Sight
from engine.games import GAMES
from engine.records import BadRecord, replay, replay_steps
from engine.review import Judged, NoReview, Review, review
from engine.script import Lesson, Script, Task
from engine.story import Moment, Phrase, Step
from engine.suggestion import suggest
from engine.table import commands
from engine.table.commands import Refusal
from engine.table.facts import Opened
from engine.table.placing import Placing, placings
from engine.table.record import record_of
from engine.table.state import Table
from engine.table.terms import Terms
from engine.verification import doubt_about
from features.tables.actions import act, look_at
from features.tables.opening import Rivals, open_by_link
from features.tables.queue import find_players
from features.tables.rematch import rematch
from features.world import World
from firefrost.server import Server
from infra.accounts.people import Person, PersonId
from infra.config.settings import Settings, load_settings
from infra.table_store.changes import SaveDraft, SetPlan, SetStandingOrder
from infra.table_store.ending import TableEnded
from infra.table_store.origin import FromGroup, FromInlineMessage, FromLink, FromQueue, Origin
from infra.table_store.stored_table import StoredTable
from infra.table_store.tables import Accepted, Outcome
from locales.story import story_lines
from locales.words import Words, words_for
from playground import Playground

__all__ = [
    "BOARDS",
    "GAMES",
    "Accepted",
    "AnyGame",
    "BadRecord",
    "FromGroup",
    "FromInlineMessage",
    "FromLink",
    "FromQueue",
    "Game",
    "GameBoard",
    "Illegal",
    "Judged",
    "Key",
    "Lesson",
    "Level",
    "Moment",
    "NoReview",
    "Opened",
    "Origin",
    "Outcome",
    "Person",
    "PersonId",
    "Phrase",
    "Placing",
    "PlanningBoard",
    "Playground",
    "Press",
    "Refusal",
    "Result",
    "Review",
    "Rivals",
    "RuleSet",
    "SaveDraft",
    "Scene",
    "Script",
    "Seat",
    "Server",
    "SetPlan",
    "SetStandingOrder",
    "Settings",
    "Sight",
    "Step",
    "StoredTable",
    "Table",
    "TableEnded",
    "Task",
    "Terms",
    "Words",
    "World",
    "act",
    "commands",
    "doubt_about",
    "find_players",
    "load_settings",
    "look_at",
    "open_by_link",
    "placings",
    "record_of",
    "rematch",
    "replay",
    "replay_steps",
    "review",
    "story_lines",
    "suggest",
    "words_for",
]
