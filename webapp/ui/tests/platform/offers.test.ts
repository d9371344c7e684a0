// Nothing is offered that would be refused, or that has been done.
import { flushSync, mount, unmount } from "svelte";
import { expect, onTestFinished, test, vi } from "vitest";
import { takenLooks } from "../../src/lobby/looks";
import OptionsInForce from "../../src/lobby/OptionsInForce.svelte";
import { deservesShortcut } from "../../src/offers/shortcut";
import { account } from "../../src/platform/account.svelte";
import { canTellStory } from "../../src/share/story";
import type { Home, Snapshot } from "../../src/wire";
import { snapshot, tableWith } from "../support/tables";

const client = vi.hoisted(() => ({
  platform: "ios",
  initData: "signed",
  initDataUnsafe: { auth_date: 2000, user: { id: 1, allows_write_to_pm: false } },
  isVersionAtLeast: () => true,
  checkHomeScreenStatus: (answer: (status: string) => void) => answer("missed"),
}));
vi.mock("@twa-dev/sdk", () => ({ default: client }));

test("a story is offered on phones alone", () => {
  const clients = ["ios", "android", "tdesktop", "macos", "weba", "webk"];

  expect(clients.filter((platform) => ((client.platform = platform), canTellStory()))).toEqual([
    "ios",
    "android",
  ]);
});

test.each([true, false])("a shortcut needs a main Mini App: %s", async (has_main_app) => {
  expect(await deservesShortcut({ last_played: 1, has_main_app } as Home)).toBe(has_main_app);
});

test.each([true, false])("the server's memory of leave to write outlasts a reload: %s", (may_write) => {
  account.home = { may_write } as Home;

  expect(account.unreachable).toBe(!may_write);
});

test("a look is taken while it is kept for one of the last game's players", () => {
  const lobby = snapshot({ kept_seats: { count: 1, until: 500, looks: [5] } });

  expect([499, 500].map((now) => takenLooks(lobby, now))).toEqual([
    [1, 2, 5],
    [1, 2],
  ]);
});

const ALONE = [{ name: "Ann", look: 0, computer: false }] as Snapshot["players"];

test.each([
  [{ status: "lobby" }, "Time for a turn: 60 s"],
  [{ status: "playing" }, "Time for a turn: 60 s"],
  [{ status: "lobby", turn_seconds: 300 }, "Time for a turn: 5 min"],
  [{ status: "playing", players: ALONE }, ""],
] as [Partial<Snapshot>, string][])(
  "a turn's time is shown wherever there is a clock: %j",
  (fields, shown) => {
    account.home = { games: [], default_pace: 60 } as unknown as Home;
    const { table } = tableWith({ options: {}, turn_seconds: null, ...fields });
    const target = document.createElement("div");
    const options = mount(OptionsInForce, { target, props: { table } });
    onTestFinished(() => unmount(options));
    flushSync();

    expect(target.textContent.trim()).toBe(shown);
  },
);
