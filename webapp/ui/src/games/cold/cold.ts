import { cue } from "../../kit/feedback";
import { toast } from "../../kit/toasts.svelte";
import { isAhead } from "../../table/lead";
import type { Table } from "../../table/table.svelte";
import { t } from "../../words/words.svelte";
import { verdictOn } from "./outcome";
import type { Aim, GameEvent, Move, Reveal, View } from "./wire";

export type ColdTable = Table<View, Move, GameEvent, Reveal>;
export type HalfAim = Partial<Pick<Aim, "card" | "target">>;

/** The person's own aim in this round, as far as it has got. */
export const ownAim = (table: ColdTable): HalfAim =>
  table.view.own?.aim ?? (table.view.phase === "aim" ? (table.draft as HalfAim) : {});

export function adjustAim(table: ColdTable, part: HalfAim): void {
  cue("select");
  table.saveDraft({ ...table.draft, ...part });
}

export const onTheBrink = ({ players, freeze_limit }: View, seat: number) =>
  players[seat].freezes === freeze_limit - 1;

/** Whoever is out cannot win, whatever their score. */
export function leads({ players }: View, seat: number): boolean {
  const scores = players.filter(({ out }) => !out).map(({ points }) => points);
  return !players[seat].out && isAhead(players[seat].points, scores);
}

/** The seats whose wands are known to point at this person. */
export const threats = ({ players, own }: View) =>
  players.flatMap(({ target }, seat) => (own && target === own.seat ? [seat] : []));

/** The turn has come round again, so the standing order is offered: until a whole sharing has been tapped through. */
export function isOfferDue({ view: { phase, own }, events, snapshot, code }: ColdTable): boolean {
  if (phase !== "sharing" || snapshot.standing_order || !code) return false;
  const taken = [0];
  for (const event of events) {
    if (event.type === "duel") taken.unshift(0);
    else if (event.type === "took" && event.seat === own?.seat) taken[0]++;
  }
  return taken[0] > 0 && taken.slice(1).every((count) => count < 3);
}

/** The suggested move, while it can be made. */
export const advice = (table: ColdTable) => (table.myTurn ? table.suggested : null);

export function isAdvised(table: ColdTable, move: Move | undefined): boolean {
  const advised: Record<string, unknown> = { ...advice(table) };
  return !!move && Object.entries(move).every(([key, value]) => advised[key] === value);
}

export function refuse(why: string): void {
  cue("refuse");
  toast(why);
}

export function play(table: ColdTable, move: Move): void {
  cue("play");
  void table.play(move);
}

/** Why nothing can be taken at the moment. */
export function whyNotNow({ view: { phase, duel, own, queue } }: ColdTable): string {
  if (phase !== "sharing" || !duel || !own) return t("app-cold-why-not-yet");
  const verdict = verdictOn(duel, own.seat);
  if (!verdict) return t("app-cold-you-are-out");
  if (verdict !== "share") return t(`app-cold-no-share-${verdict}`);
  return t(queue.includes(own.seat) ? "app-cold-why-wait" : "app-cold-why-had-turn");
}

/** Why a secret choice cannot be changed at the moment. */
export function whyLocked(table: ColdTable): string {
  if (table.held) return t("app-move-held");
  return t(table.snapshot.paused ? "app-paused" : "app-chosen");
}
