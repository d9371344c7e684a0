"""Drives the Mini App by taps, as a player would, in a page of its own or in a phone frame."""

from collections.abc import Awaitable, Callable

from playwright.async_api import FrameLocator, Locator, Page, expect

from tests.support.sockets import Client

GAME_NAMES = {"tails": "Tails on Fire", "cold": "Cold Games"}
PHASES = {"tails": ("guard", "pick", "hunt"), "cold": ("aim", "stance", "sharing")}
PATIENCE_MS = 30_000


class MiniApp:
    """Moves are found by their marks and not by their words, so a game can be played in any language."""

    def __init__(self, root: Page | FrameLocator) -> None:
        self.root = root
        self.main = root.locator("main")
        self.toast = root.get_by_role("alert").last
        self.sheet = root.get_by_role("dialog")
        self.chosen = self.main.locator("[data-card][aria-pressed=true]")
        self.usable_cards = self.main.locator("[data-card][aria-disabled=false]")

    def button(self, name: str) -> Locator:
        return self.root.get_by_role("button", name=name).last

    def text(self, text: str) -> Locator:
        return self.root.get_by_text(text).first

    async def tap(self, name: str) -> None:
        await self.button(name).click()

    async def reaches(self, screen: str) -> None:
        """`home`, or a table's status."""
        await expect(self.root.locator(f"main[data-screen={screen}]")).to_be_visible(timeout=PATIENCE_MS)

    async def choose(self, game: str) -> None:
        await self.root.locator(f"[data-tab={game}]").click()

    async def start(self, game: str, way: str) -> None:
        await self.choose(game)
        await self.root.locator(f"[data-game={game}]").get_by_role("button", name=way).click()

    async def open_lobby(self, game: str, way: str = "Play with friends") -> None:
        await self.start(game, way)
        await self.reaches("lobby")

    async def find_players(self, game: str) -> None:
        await self.start(game, "Other rivals")
        await self.sheet.get_by_role("button", name="Find players").click()
        await self.reaches("lobby")

    async def play_now(self, game: str) -> None:
        await self.choose(game)
        await self.root.locator(f"[data-game={game}] .ways > .primary").click()
        await self.reaches("playing")

    async def is_under(self, rule_set: str) -> None:
        """As the rules at the top of the screen say."""
        await self.tap("Rules")
        await expect(self.sheet).to_contain_text(f"Rule set: {rule_set}")
        await self.close_sheet()

    async def close_sheet(self) -> None:
        await self.sheet.get_by_role("button", name="Close", exact=True).click()
        await expect(self.root.locator("dialog")).to_have_count(0)

    async def next_turn(self) -> str | None:
        """Waits until this player may move, and gives the phase. None once the game is over."""
        awaited = self.root.locator("main[data-my-turn=true], main[data-screen=over]:has(ol)")
        return await awaited.evaluate(
            "main => main.querySelector('[data-phase]')?.dataset.phase ?? null", timeout=PATIENCE_MS
        )

    async def move(self, phase: str) -> None:
        match phase:
            case "guard" | "pick":
                await self._choose_opossums()
            case "hunt":
                await self.usable_cards.or_(self._last_button).first.click()
            case "aim":
                await self.main.locator("[data-target=true]").first.click()
                await self.usable_cards.last.click()
                await self._last_button.click()
            case "stance":
                await self.main.locator("[data-stance=fight]").click()
                await self._last_button.click()
            case "sharing":
                await self.main.locator("[data-points]:enabled").first.click()
            case _:
                raise AssertionError(f"No way to play the phase {phase}")

    async def play_to_the_end(self, before_move: Callable[[str], Awaitable[None]] | None = None) -> None:
        while phase := await self.next_turn():
            if before_move:
                await before_move(phase)
            await self.move(phase)

    async def play_each_phase(self, game: str, move: Callable[[str], Awaitable[None]] | None = None) -> None:
        """Until every kind of decision has been made and the next is asked, or to the end."""
        unplayed = set(PHASES[game])
        while (phase := await self.next_turn()) and unplayed:
            await (move or self.move)(phase)
            unplayed.discard(phase)

    async def watch_to_the_end(self, client: Client) -> None:
        """The same person plays on through a socket, which is much quicker than taps."""
        await client.play_out()
        await expect(self.root.locator("main[data-screen=over]:has(ol)")).to_be_visible(timeout=PATIENCE_MS)

    async def scores(self) -> dict[str, int]:
        """The final scores by name."""
        rows = self.main.get_by_role("listitem")
        names = await rows.locator("bdi").all_inner_texts()
        scores = await rows.locator(".score").all_inner_texts()
        return {name: int(score.split()[0]) for name, score in zip(names, scores, strict=True)}

    @property
    def _last_button(self) -> Locator:
        """Confirm, or Pass."""
        return self.main.locator("button").last

    async def _choose_opossums(self) -> None:
        unchosen = self.main.locator("[data-card][aria-disabled=false][aria-pressed=false]")
        while not await self._last_button.is_enabled():
            await unchosen.last.click()
        await self._last_button.click()
