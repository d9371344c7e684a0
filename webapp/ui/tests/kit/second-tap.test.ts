import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { guardSecondTaps } from "../../src/kit/second-tap";

let main: HTMLElement;
const button = () => main.querySelector("button")!;

beforeAll(guardSecondTaps);

let now = 0;

beforeEach(() => {
  document.body.innerHTML = `<main data-turn="1"><button>Confirm</button></main>`;
  main = document.querySelector("main")!;
  vi.spyOn(document, "elementFromPoint").mockImplementation(button);
});

/** Says whether the button heard it. */
function tap({ after = 100, x = 0, clicks = 1, pointerType = "touch" } = {}): boolean {
  const heard = vi.fn();
  const click = new MouseEvent("click", { bubbles: true, clientX: x, clientY: 0, detail: clicks });
  Object.defineProperty(click, "timeStamp", { value: (now += after) });
  button().onclick = heard;
  button().dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType }));
  button().dispatchEvent(click);
  return heard.mock.calls.length > 0;
}

const firstTap = () => expect(tap({ after: 10_000 })).toBe(true);
const replace = () => (main.innerHTML = "<button>Confirm</button>");

test("a control that stays as it was takes both taps", () => {
  firstTap();

  expect(tap()).toBe(true);
});

test.each([
  ["has taken another's place", replace],
  ["has come to say something else", () => (button().textContent = "Pass")],
  ["now answers another turn", () => (main.dataset.turn = "2")],
])("a control that %s ignores the second tap", (_, change) => {
  firstTap();
  change();

  expect(tap()).toBe(false);
});

test("a gesture ends 450 ms after its first tap", () => {
  firstTap();
  replace();

  expect([tap({ after: 449 }), tap({ after: 1 })]).toEqual([false, true]);
});

test("a finger that lands elsewhere begins a new gesture", () => {
  firstTap();
  replace();

  expect([tap({ x: 35 }), tap({ x: 36 })]).toEqual([false, true]);
});

test("a mouse is judged by its own count of clicks", () => {
  firstTap();
  replace();

  expect([2, 1].map((clicks) => tap({ pointerType: "mouse", clicks }))).toEqual([false, true]);
});

test("the keyboard is never ignored", () => {
  firstTap();
  replace();

  expect(tap({ clicks: 0 })).toBe(true);
});
