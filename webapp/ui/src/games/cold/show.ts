// Turns news into motion and cues. The duel's own motion is CSS, in Wands and Seat.
import { cue } from "../../kit/feedback";
import { prefersStillness, type Stage } from "../../table/motion.svelte";
import type { ColdTable } from "./cold";

const BEAT_MS = 380;
const BOLTS_LAND_MS = 1000;
export const DUEL_MS = 2100;
export const CALL_MS = 3200;
const POP = [{ transform: "scale(0)" }, {}];
const BUMP = [{}, { transform: "scale(1.5)" }, {}];
const SHIVER = [0, -12, 10, -7, 4, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));

/** Without motion the three words come at once, and stay for longer. */
export const countMs = () => (prefersStillness() ? 4 : 3) * BEAT_MS;

function countToThree(stage: Stage, seats: number[]): void {
  const delay = 3 * BEAT_MS;
  for (const beat of [0, 1, 2]) {
    stage.animate(`count-${beat}`, POP, { delay: beat * BEAT_MS, duration: 200 });
    stage.later(beat * BEAT_MS, () => cue("count"));
  }
  for (const seat of seats) {
    stage.animate(`wand-${seat}`, [{ opacity: 0, transform: "rotate(-50deg) scale(0.3)" }, {}], { delay });
    stage.animate(`verdict-${seat}`, POP, { delay });
  }
}

export function show(
  news: ColdTable["news"],
  stage: Stage,
  { seats, replayed, snapshot: { you } }: ColdTable,
): void {
  if (news.some(({ type }) => type === "wands_shown" || type === "duel")) stage.catchUp();
  const duelled = news.some(({ type }) => type === "duel");
  let delay = 0;
  for (const event of news) {
    switch (event.type) {
      case "wands_shown":
        // In a replay each wand has been up since it was aimed.
        if (!duelled && !replayed) countToThree(stage, seats);
        break;
      case "duel":
        for (const seat of seats) stage.animate(`verdict-${seat}`, POP, { delay: BOLTS_LAND_MS });
        for (const seat of event.hits)
          stage.animate(`seat-${seat}`, SHIVER, { delay: BOLTS_LAND_MS, duration: 700 });
        if (event.hits.length) stage.later(BOLTS_LAND_MS, () => cue("hit"));
        delay = BOLTS_LAND_MS + 400;
        break;
      case "frozen_out":
        stage.animate(`ice-${event.seat}`, [{ opacity: 0, transform: "scale(1.6)" }, {}], { delay });
        break;
      case "took":
        stage.fly(`gift-${event.points}`, `score-${event.seat}`, { delay, duration: 650 });
        stage.animate(`score-${event.seat}`, BUMP, { delay: delay + 450 });
        if (event.seat === you) stage.later(delay + 450, () => cue("gain"));
        delay += 220;
        break;
      case "steward_taken":
      case "steward_passed":
        stage.arrive("steward", "steward", { delay, duration: 650 });
        delay += 220;
        break;
      case "row_dealt":
        for (let slot = 0; slot < 3; slot++)
          stage.animate(`slot-${slot}`, POP, { delay: delay + 300 + slot * 60 });
    }
  }
}
