// Generated from the Python types by `npm run wire -w webapp/ui`. Do not edit.

export type Wire = View | Move | GameEvent | Reveal;
export type Move = Aim | Fight | Surrender | Take | Steward;
export type GameEvent =
  RowDealt | Decided | WandsShown | Duel | FrozenOut | Took | StewardTaken | StewardPassed;

export interface View {
  game: "cold";
  options: Options;
  phase: "aim" | "over" | "sharing" | "stance";
  round: number;
  rounds: number;
  freeze_limit: number;
  steward: number;
  to_move: number[];
  players: PlayerView[];
  row: number[];
  duel: Duel | null;
  queue: number[];
  steward_on_offer: boolean;
  own: Own | null;
}
export interface Options {
  forfeit?: boolean;
  sharing?: "all" | "once";
}
export interface PlayerView {
  points: number;
  freezes: number;
  out: boolean;
  target: number | null;
  attacks_shown: number;
  blanks_shown: number;
}
export interface Duel {
  type: "duel";
  round: number;
  surrendered: number[];
  wasted: number[];
  shown: Shot[];
  hits: number[];
  sharers: number[];
}
export interface Shot {
  seat: number;
  target: number;
  card: "attack" | "blank";
}
/**
 * The viewer's own hand and choices of this round.
 */
export interface Own {
  seat: number;
  attacks: number;
  blanks: number;
  aim: Aim | null;
  stance: ("fight" | "surrender") | null;
}
export interface Aim {
  type: "aim";
  card: "attack" | "blank";
  target: number;
}
export interface Fight {
  type: "fight";
}
export interface Surrender {
  type: "surrender";
}
export interface Take {
  type: "take";
  points: number;
}
export interface Steward {
  type: "steward";
}
export interface RowDealt {
  type: "row_dealt";
  round: number;
  row: number[];
}
export interface Decided {
  type: "decided";
  seat: number;
}
export interface WandsShown {
  type: "wands_shown";
  targets: (number | null)[];
}
export interface FrozenOut {
  type: "frozen_out";
  seat: number;
}
export interface Took {
  type: "took";
  seat: number;
  points: number;
}
export interface StewardTaken {
  type: "steward_taken";
  seat: number;
}
/**
 * The steward is out, and the card goes to `seat`.
 */
export interface StewardPassed {
  type: "steward_passed";
  seat: number;
}
export interface Reveal {
  players: Own[];
}
