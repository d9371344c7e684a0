// What the parts of a running table say, mounted with no browser.
import { type Component, createRawSnippet, flushSync, mount, unmount } from "svelte";
import { expect, onTestFinished, test } from "vitest";
import cold from "../../src/games/cold";
import OpenSeats from "../../src/guests/OpenSeats.svelte";
import { closeTutorial, noteStep, openTutorial, route } from "../../src/platform/route.svelte";
import { followRules } from "../../src/table/comings.svelte";
import Controls from "../../src/table/Controls.svelte";
import { fetchWords } from "../../src/words/words.svelte";
import { snapshot, tableWith } from "../support/tables";

const PASS = { type: "pass" };

function show(part: unknown, props: Record<string, unknown>): void {
  document.body.innerHTML = "<main></main>";
  const mounted = mount(part as Component, { target: document.querySelector("main")!, props });
  onTestFinished(() => unmount(mounted));
  flushSync();
}

function textsOf(selector: string): string[] {
  flushSync();
  return [...document.querySelectorAll(selector)].map((each) =>
    each.textContent.replace(/[\u2068\u2069]/g, "").trim(),
  );
}

function controlsAt(fields: object) {
  const { table } = tableWith({ legal: [PASS], to_move: [0], deadline: 1, ...fields });
  const children = createRawSnippet(() => ({
    render: () => '<button aria-keyshortcuts="Enter">Pass</button>',
  }));
  const tell = ({ type }: { type: string }) => [type];
  show(Controls, { table, children, tell, prompt: "Bid", decision: null, brief: () => ["Round 2"] });
  return table;
}

test("after a missed turn the line says that the next costs the seat, until a move is made", () => {
  const table = controlsAt({ last_chance: true });
  expect(textsOf("[data-prompt]")).toEqual(["Miss one more turn, and a computer takes your seat. Bid"]);

  void table.play(PASS);
  flushSync();
  table.update({ ...table.snapshot, turn: 2 }, false);

  expect(textsOf("[data-prompt]")).toEqual(["Bid"]);
});

test("a turn is announced after what led to it, and waiting is not announced", () => {
  const table = controlsAt({});
  const asked = ["Round 2", "Bid", "Key Enter: Pass"];

  void table.play(PASS);
  flushSync();
  table.update({ ...table.snapshot, turn: 2, events: [{ type: "one" }, { type: "two" }] }, false);

  expect(textsOf("[role=log] p")).toEqual([...asked, "one", "two", ...asked]);
});

test("a seat that can be taken over shows its freeze cards", async () => {
  await fetchWords(["guests"]);
  const view = { players: [{}, { points: 20, freezes: 2, out: false }] };
  const { table } = tableWith({ game: "cold", you: null, open_seats: [1], view });

  show(OpenSeats, { table, game: cold });

  expect(textsOf("[data-open-seat] small")).toEqual(["20 points", "2 freeze cards"]);
});

test("a tutorial starts again under the rules that the host changes to", () => {
  const { table } = tableWith({ status: "lobby", game: "tails", nearest_rule_set: "rulebook" });
  onTestFinished($effect.root(() => followRules(table)));
  onTestFinished(closeTutorial);
  openTutorial(table.snapshot);
  noteStep(4);
  flushSync();
  expect(route.step).toBe(4);

  table.update(snapshot({ status: "lobby", game: "tails", nearest_rule_set: "club" }), false);
  flushSync();

  expect([route.tutorial?.nearest_rule_set, route.step]).toEqual(["club", 0]);
});
