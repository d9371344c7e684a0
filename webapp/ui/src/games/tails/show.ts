// The news in motion: which card travels where, and when.
import { last } from "../../kit/last";
import { cue } from "../../kit/feedback";
import type { Stage } from "../../table/motion.svelte";
import type { TableEvent } from "../../wire";
import { JOKER } from "./tails";
import type { GameEvent, RoundWon, View } from "./wire";

const BEAT_MS = 400;
const BEATEN_MS = 160;
const POP = [{ transform: "scale(0)" }, { transform: "scale(1.3)", offset: 0.6 }, {}];
const SWELL = [{}, { transform: "scale(1.4)" }, {}];

export function showNews(news: (GameEvent | TableEvent)[], stage: Stage, view: View): void {
  // Somebody's quick pick must not cut the last round's outcome short.
  if (news.some(({ type }) => type !== "chose")) stage.catchUp();
  const you = view.own?.seat;
  const lastBid = last(news.filter(({ type }) => type === "bid_made"));
  let delay = 0;
  for (const event of news) {
    switch (event.type) {
      case "passed":
        // However many pass in a row, they do it in one beat.
        stage.animate(`word-${event.seat}`, POP, { duration: 300 });
        break;
      case "guards_shown":
        for (const [seat, card] of event.guards)
          stage.arrive(`pile-${seat}-${card}`, seat === you ? `card-${card}` : `seat-${seat}`);
        break;
      case "hunt_began":
        for (const card of view.own?.hand ?? []) stage.arrive(`card-${card}`, `card-${card}`);
        break;
      case "bid_made":
        if (event !== lastBid) {
          stage.arrive(`beaten-${event.seat}-${event.card}`, `seat-${event.seat}`, {
            delay,
            duration: BEAT_MS,
          });
          delay += BEATEN_MS;
          break;
        }
        // A bid that the viewer has just tapped is on the table already.
        if (event.seat === you && event === news[0]) break;
        stage.arrive("bid", `seat-${event.seat}`, { delay, duration: BEAT_MS });
        stage.later(delay, () => cue("play"));
        delay += BEAT_MS;
        break;
      case "trickster_drew":
        stage.arrive("reserve", "seat-null", { delay });
        break;
      case "opening_moved":
        stage.animate("prize", SWELL);
        break;
      case "round_won":
        showWin(event, stage, view, delay);
        break;
      case "iguana_kept":
        stage.animate("outcome", POP);
        break;
    }
  }
}

function showWin(
  { seat, card, stands_for, thefts }: RoundWon,
  stage: Stage,
  view: View,
  start: number,
): void {
  const you = view.own?.seat;
  const bonfire = seat === null ? "seat-null" : `pile-${seat}-${card}`;
  let delay = start + BEAT_MS * 1.5;
  stage.animate("outcome", POP, { delay: start });
  stage.fly("prize", bonfire, { delay: start, duration: BEAT_MS * 2 });
  stage.animate(bonfire, seat === null ? SWELL : POP, { delay });
  if (seat === you) stage.later(delay, () => cue("gain"));
  for (const { victim } of thefts) {
    // One number may have guarded two bonfires: its own card's, and the joker's.
    for (const guard of new Set([stands_for ?? card, JOKER])) {
      if (view.players[victim].piles.some((pile) => pile.guard === guard)) continue;
      stage.fly(`pile-${victim}-${guard}`, bonfire, { delay, duration: BEAT_MS * 3 });
    }
    stage.animate(`swing-${victim}`, POP, { delay });
    stage.animate(
      `seat-${victim}`,
      [0, -12, 12, -8, 0].map((angle) => ({ transform: `rotate(${angle}deg)` })),
      { delay },
    );
    stage.later(delay, () => cue(victim === you ? "hit" : "steal"));
    delay += BEAT_MS * 2;
  }
  stage.animate(`score-${seat}`, SWELL, { delay });
  stage.animate(`swing-${seat}`, POP, { delay });
  stage.arrive("crown", "crown", { delay });
}
