// Generated from the Python types by `npm run wire -w webapp/ui`. Do not edit.

export type Wire = View | Move | GameEvent | Reveal;
export type Move = Guard | Pick | Bid | Pass;
export type GameEvent =
  | Chose
  | GuardsShown
  | RoundBegan
  | HuntBegan
  | BidMade
  | Passed
  | TricksterDrew
  | OpeningMoved
  | RoundWon
  | IguanaKept;

export interface View {
  game: "tails";
  options: Options;
  phase: "guard" | "hunt" | "over" | "pick";
  round: number;
  rounds: number;
  leader: number;
  to_move: number[];
  players: PlayerView[];
  iguana: number;
  prize: number;
  iguana_gone: number[];
  opening: number;
  quiet_laps: number;
  needed: number;
  bids: BidMade[];
  reserve: number[];
  own: Own | null;
}
export interface Options {
  bidding?: "exact" | "raise";
  trickster?: boolean;
  joker?: "chain" | "number" | "own";
}
export interface PlayerView {
  flames: number;
  piles: Pile[];
  resting: number[];
  hand_size: number;
}
export interface Pile {
  guard: number;
  flames: number;
  stands_for?: number | null;
}
export interface BidMade {
  type: "bid_made";
  seat: number | null;
  card: number;
  value: number;
}
/**
 * The viewer's own cards.
 */
export interface Own {
  seat: number;
  available: number[];
  hand: number[];
  guard_choice: number | null;
  pick_size: number;
  faults: (
    | ("joker_follows_joker" | "joker_opens" | "not_exact" | "too_low")
    | ("already_bid" | "guard_taken" | "guarding" | "in_den" | "joker_guards" | "resting")
    | null
  )[];
  steals: number[];
}
export interface Guard {
  type: "guard";
  card: number;
}
export interface Pick {
  type: "pick";
  cards: number[];
}
export interface Bid {
  type: "bid";
  card: number;
}
export interface Pass {
  type: "pass";
}
export interface Chose {
  type: "chose";
  seat: number;
}
export interface GuardsShown {
  type: "guards_shown";
  guards: [number, number][];
  again: number[];
}
export interface RoundBegan {
  type: "round_began";
  round: number;
  iguana: number;
  flames: number;
  leader: number;
}
export interface HuntBegan {
  type: "hunt_began";
}
export interface Passed {
  type: "passed";
  seat: number;
}
export interface TricksterDrew {
  type: "trickster_drew";
  card: number;
}
export interface OpeningMoved {
  type: "opening_moved";
  opening: number;
}
export interface RoundWon {
  type: "round_won";
  round: number;
  seat: number | null;
  card: number;
  flames: number;
  thefts: Theft[];
  stands_for?: number | null;
}
export interface Theft {
  victim: number;
  flames: number;
}
export interface IguanaKept {
  type: "iguana_kept";
  round: number;
  flames: number;
}
export interface Reveal {
  hands: number[][];
  guard_choices: (number | null)[];
  iguana_to_come: number[];
}
