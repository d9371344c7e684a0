"""The built Mini App at any position of a seeded game, with no server: for layout checks and pictures.

The snapshots are the real engine's. Only their way to the page is staged.
"""

import contextlib
import time
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from engine.games import GAMES
from engine.table import commands as c
from engine.table.clock import PACES
from engine.table.decide import decide, open_table
from engine.table.facts import Opened
from engine.table.ladder import LADDER
from engine.table.terms import Terms
from infra.accounts.people import Person
from infra.clock import now_ms
from infra.table_store.changes import SetPlan, change_for
from infra.table_store.stored_table import OffLog, StoredTable
from locales.words import words_for
from playground.launch import launch_url, sign_launch_data
from playground.model import User
from webapp.bodies import TableLink
from webapp.daily import Daily
from webapp.ladder import Ladder, LadderRival
from webapp.pages import BUNDLE
from webapp.people import GameOffer, Home
from webapp.replays import replay_of
from webapp.snapshots import Viewer

ORIGIN = "http://127.0.0.1"
CODE = "A" * 16
CLUB = {"bidding": "exact", "joker": "number"}
"""The options of Tails under that rule set."""
LONG_NAMES = (
    "Олександра-Вікторія",
    "Костянтин Великий",
    "Святослав",
    "Володимира",
    "Максиміліан",
    "Євангеліна",
)
NAMES = ("Olya", "Taras", "Ira", "Max", "Lev", "Nina")


class Stage:
    """The page is the first person's. Everybody else moves when `step` says so."""

    def __init__(self, page, game, options, names, language, seed, quick_hunts=False):
        self.page, self.language = page, language
        self.errors = []
        self.requests = []
        """All that the page has sent."""
        self.forge = lambda snapshot: snapshot
        """What a dishonest server would make of a snapshot."""
        self.profile = {}
        """Fields of the home screen's data that differ from those of somebody who has learned every game."""
        self.silent = False
        """The server has gone, and nothing is answered."""
        self.keeps_up = False
        """The others answer the page's move at once, until the page is awaited again."""
        self._rng = Random(seed)
        self._aside = OffLog("B" * 16, tuple(Person(member, name) for member, name in enumerate(names)))
        self.table = open_table(
            Opened.on_terms(game, options, Terms(quick_hunts=quick_hunts)), 0, [c.Join()], now_ms(), self._rng
        ).table
        for member in range(1, len(names)):
            self.do(member, c.Join())
        self._socket = self._viewer = None

    @property
    def seat(self):
        return self.table.seat_of(0)

    @property
    def view(self):
        return self.table.view(self.seat)

    @property
    def replay(self):
        link = f"https://t.me/firefrost_bot?startapp=replay-{CODE}"
        replay = replay_of(self._stored, 0, link, words_for(self.language))
        return replace(replay, end=self.forge(replay.end))

    @property
    def _stored(self):
        return StoredTable(CODE, self.table, self._aside, b"", b"", ())

    def follow(self, series):
        """Make this table a rematch."""
        self._aside = replace(self._aside, series=series)

    def start(self, fill_to=0):
        self.do(0, c.Start(fill_to))

    def step(self, wanted=()):
        """One move: the first of `wanted` that is legal, else a computer's. The page's seat goes last."""
        table = self.table
        seat = min(table.to_move, key=lambda seat: seat == self.seat)
        legal = [move for move in wanted if move in table.game.legal(table.state, seat)]
        move = legal[0] if legal else table.game.computer(table.sight(seat), "normal", self._rng)
        if table.players[seat].computer:
            self.do(None, c.Wake(computer_moves={seat: move}, turn=table.turn, time_scale=0))
        else:
            self.do(table.players[seat].member, c.Play(table.turn, msgspec.to_builtins(move)))

    def play_until(self, reached):
        """Play on, unseen, until `reached(stage)` or the end."""
        if self.table.status == "lobby":
            self.start()
        while self.table.status == "playing" and not reached(self):
            self.step()

    def play_to(self, phase, round=1):
        """The first time that the page's seat is awaited in this phase, from this round on; or "over"."""
        self.play_until(
            lambda s: s.view.phase == phase and s.view.round >= round and s.seat in s.table.to_move
        )

    @property
    def snapshot(self):
        return self._viewer.snapshot(self._stored, now_ms())

    def send(self):
        """Send the page the table as it stands, with the events since the last time."""
        self.tell(self.forge(self.snapshot))

    def tell(self, message):
        self._socket.send(msgspec.json.encode(message).decode())

    def sent(self, kind):
        return [request for request in self.requests if request["type"] == kind]

    async def hang_up(self, code=1013):
        await self._socket.close(code=code)

    async def open(self, *, dark=False, home=False, replay=False, may_write=True, tournament=False):
        """Load the page afresh, at the table as it stands."""
        user = User(1, "Staged", self.language)
        init_data = sign_launch_data(
            "1:staged", user, auth_date=int(time.time()), start_param=None, allows_write_to_pm=may_write
        )
        theme = {"bg_color": "#17212b" if dark else "#ffffff"}
        await self.page.goto("about:blank")
        screen = "home" if home else "replay" if replay else "tournament" if tournament else self.table.status
        query = "" if home else f"?table={screen}-{CODE}" if replay or tournament else f"?table={CODE}"
        await self.page.goto(launch_url(f"{ORIGIN}/{query}", init_data, None, "8.0", theme))
        await self.page.locator(f"main[data-screen={screen}]").wait_for()

    def do(self, member, command):
        outcome = decide(self.table, member, command, now_ms(), self._rng, self._aside.notes)
        assert not isinstance(outcome, c.Refusal), outcome
        self.table = outcome.table

    def _plan(self, round, moves):
        plan = SetPlan(round, moves)
        self._aside = change_for(self._stored, self._aside.people[0], plan, now_ms(), self._rng).aside

    def _connect(self, socket):
        def receive(frame):
            message = msgspec.json.decode(frame)
            self.requests.append(message)
            if self.silent:
                return None
            if message["type"] == "hello":
                self._socket, self._viewer = socket, Viewer(0, words_for(self.language))
                return self.send()
            if message["type"] == "move":
                self.do(0, c.Play(message["turn"], message["move"]))
                if self.keeps_up:
                    self.play_until(lambda stage: stage.seat in stage.table.to_move)
                self.send()
            if message["type"] == "skip":
                self.do(0, c.Skip())
                self.send()
            if message["type"] == "plan":
                self._plan(message["round"], message["moves"])
                self.send()
            answer = (
                {"type": "ack", "id": message["id"], "version": 0}
                if "id" in message
                else {"type": "pong", "now": 0}
            )
            return socket.send(msgspec.json.encode(answer).decode())

        socket.on_message(receive)

    def _answer(self, path):
        if path.endswith("/replay"):
            return self.replay
        if path.endswith("/guests"):
            return {"guests": []}
        if path != "/api/me":
            return TableLink(CODE, f"https://t.me/firefrost_bot?startapp={CODE}")
        offers, words = [], words_for(self.language)
        for game in GAMES.values():
            defaults = game.read_options({})
            seats = game.seats(defaults)
            rivals = [
                [LadderRival(words(f"{game.id}-computer-{r.look}"), r.look, r.level) for r in step]
                for step in LADDER
            ]
            offer = GameOffer(
                game.id, game.option_choices(), msgspec.structs.asdict(defaults), seats[0], seats[-1], 0
            )
            daily = Daily(
                "2026-12-25", "new", 0, None, None, 0, game.id, game.recommended, None, "", None, []
            )
            offers.append(replace(offer, daily=daily, ladder=Ladder(rivals, 0, 1)))
        home = Home(self._aside.people[0].name, self.language, list(GAMES), PACES, offers, [])
        return replace(home, **self.profile)


@contextlib.asynccontextmanager
async def staged(
    browser,
    game,
    seats,
    *,
    options=None,
    size=(390, 844),
    language="en",
    names=NAMES,
    seed=0,
    bundle=BUNDLE,
    quick_hunts=False,
    **context,
):
    """`context` goes to Playwright: `device_scale_factor`, `reduced_motion` and the like."""
    async with await browser.new_context(viewport={"width": size[0], "height": size[1]}, **context) as phone:
        stage = Stage(await phone.new_page(), game, options or {}, names[:seats], language, seed, quick_hunts)
        stage.page.on("pageerror", lambda error: stage.errors.append(str(error)))

        async def serve(route):
            path = urlsplit(route.request.url).path
            if path.startswith("/api/"):
                await route.fulfill(
                    body=msgspec.json.encode(stage._answer(path)), content_type="application/json"
                )
            else:
                await route.fulfill(path=Path(bundle) / (path.lstrip("/") or "index.html"))

        await phone.route(f"{ORIGIN}/**", serve)
        await phone.route_web_socket("**/ws", stage._connect)
        yield stage
        assert stage.errors == []
