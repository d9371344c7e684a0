import { expect, test, vi } from "vitest";
import { toasted } from "../../src/kit/toasts.svelte";
import { Course } from "../../src/teach/course.svelte";
import type { TutorialStep } from "../../src/wire";
import { snapshot } from "../support/tables";

const pick = (...cards: number[]) => ({ type: "pick", cards });
const STEPS: TutorialStep[] = [
  { lesson: "Welcome", move: null, task: null, snapshot: snapshot({ turn: 0, events: ["dealt"] }) },
  {
    lesson: null,
    move: pick(1, 2),
    task: "pick 1 and 2",
    snapshot: snapshot({ legal: [pick(1, 2), pick(1, 3)] }),
  },
  { lesson: null, move: null, task: null, snapshot: snapshot({ turn: 2, events: ["picked"] }) },
];

test("a lesson waits until it is read", () => {
  const course = new Course(STEPS, 0);

  vi.advanceTimersByTime(60_000);
  expect(course.index).toBe(0);
  course.goOn();
  expect(course.index).toBe(1);
});

test("another move is refused with the task, and the right one is taken in any order", async () => {
  const course = new Course(STEPS, 1);

  await course.table.play(pick(1, 3));
  expect([course.index, toasted.text]).toEqual([1, expect.stringContaining("pick 1 and 2")]);
  await course.table.play(pick(2, 1));
  expect(course.index).toBe(2);
});

test("a step taken up after a reload has the events before it, and the rivals move by themselves", () => {
  const course = new Course(STEPS, 2);
  expect([course.table.events, course.finished]).toEqual([["dealt", "picked"], false]);

  vi.advanceTimersByTime(1500);

  expect(course.finished).toBe(true);
});
