// The state changes first, and motion is worked out from before and after, so it never holds up a move.
// An element takes part by having a `data-spot` name.
/* eslint-disable svelte/prefer-svelte-reactivity -- nothing is rendered from these collections */
import { tick, untrack } from "svelte";
import type { TableEvent } from "../wire";
import type { Table } from "./table.svelte";
import { tempoOf } from "./tempo";

interface Timing {
  delay?: number;
  duration?: number;
}

interface Spot {
  element: Element;
  box: DOMRect;
}

const EASING = "cubic-bezier(0.3, 0.7, 0.2, 1)";

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function findSpots(): Map<string, Spot> {
  const elements = [...document.querySelectorAll<HTMLElement>("main [data-spot]")];
  return new Map(
    elements.map((el) => [el.dataset.spot ?? "", { element: el, box: el.getBoundingClientRect() }]),
  );
}

export class Stage {
  tempo = 1;
  #before = new Map<string, Spot>();
  #after = new Map<string, Spot>();
  #running = new Set<Animation>();
  #timers = new Set<number>();

  get #still(): boolean {
    return document.hidden || prefersStillness();
  }

  /** Ends all that is in motion, for when newer events make it history. */
  catchUp(): void {
    for (const animation of this.#running) animation.finish();
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers.clear();
  }

  /** For a cue that belongs to a later beat. */
  later(delay: number, action: () => void): void {
    const timer = window.setTimeout(
      () => this.#timers.delete(timer) && action(),
      this.#still ? 0 : delay / this.tempo,
    );
    this.#timers.add(timer);
  }

  /** Animates a spot where it is. It holds its first keyframe during a delay. */
  animate(name: string, keyframes: Keyframe[], timing: Timing = {}): void {
    const spot = this.#after.get(name);
    if (spot && !this.#still) this.#play(spot.element, keyframes, timing);
  }

  /** A spot slides into its place from where another one was. */
  arrive(name: string, from: string, timing: Timing = {}): void {
    const [start, end] = [this.#before.get(from) ?? this.#after.get(from), this.#after.get(name)];
    if (start && end) this.animate(name, [{ transform: shift(end.box, start.box) }, {}], timing);
  }

  /** A copy of a spot, even of one that is gone, flies to another and fades there. */
  fly(from: string, to: string, timing: Timing = {}): void {
    const start = this.#before.get(from) ?? this.#after.get(from);
    const end = this.#after.get(to) ?? this.#before.get(to);
    if (!start || !end || this.#still) return;
    const ghost = document.createElement("div");
    const { left, top, width, height } = start.box;
    ghost.style.cssText = `position:fixed;z-index:20;display:grid;pointer-events:none;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    ghost.inert = true;
    ghost.ariaHidden = "true";
    ghost.append(start.element.cloneNode(true));
    for (const copy of ghost.querySelectorAll("[data-spot]")) copy.removeAttribute("data-spot");
    document.querySelector("main")?.append(ghost);
    const transform = shift(start.box, end.box);
    const keyframes = [{}, { transform, opacity: 1, offset: 0.85 }, { transform, opacity: 0 }];
    this.#play(ghost, keyframes, timing, () => ghost.remove());
  }

  lookBefore(): void {
    this.#before = findSpots();
  }

  lookAfter(): void {
    this.#after = findSpots();
  }

  #play(element: Element, keyframes: Keyframe[], timing: Timing, done?: () => void): void {
    const animation = element.animate(keyframes, {
      duration: 450,
      easing: EASING,
      fill: "backwards",
      ...timing,
    });
    this.#running.add(animation);
    animation.onfinish = animation.oncancel = () => {
      this.#running.delete(animation);
      done?.();
    };
  }
}

function shift(from: DOMRect, to: DOMRect): string {
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

/** All that will come to an end, whether a script or a style began it. */
function hurry(tempo: number): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.playbackRate = tempo;
  }
}

/** Call it while a board is being made. `show` runs once the screen holds the state that the news led to. */
export function onNews<Event>(
  table: () => Pick<Table<unknown, unknown, Event>, "news" | "snapshot">,
  show: (news: (Event | TableEvent)[], stage: Stage) => void,
): void {
  const stage = new Stage();
  $effect.pre(() => {
    if (table().news.length) stage.lookBefore();
  });
  $effect(() => {
    const { news } = table();
    if (!news.length) return;
    stage.lookAfter();
    untrack(() => {
      stage.tempo = tempoOf(table().snapshot);
      show(news, stage);
    });
    if (stage.tempo !== 1) void tick().then(() => hurry(stage.tempo));
  });
  $effect(() => () => stage.catchUp());
}
