// What a person wants of their next table of a game. The server learns the options when a table is made
// with them. Until then this device keeps them, and it alone keeps the rivals and the say on quick hunts.
import {
  type Change,
  nearestRuleSet,
  type Options,
  type RuleSet,
  ruleSetOf,
  seatLimitOf,
  type Terms,
} from "../lobby/terms";
import { recall, remember } from "../platform/storage";
import type { GameOffer, NewTable, PlayNow } from "../wire";

type Rivals = { seats: number; level: NonNullable<PlayNow["level"]> };

export class Wish {
  #options: Options | null;
  /** What an earlier release kept, whose Rulebook was each option's first value. */
  #earlier: Options | null;
  /** Null leaves it open: on under Club, and alone with computers. */
  #quick: boolean | null;
  #rivals: Rivals;

  constructor(private readonly offered: () => GameOffer) {
    this.#options = $state.raw(recall(this.#key("rules")));
    this.#earlier = $state.raw(recall(this.#key("options")));
    this.#quick = $state(recall(this.#key("quick-hunts")));
    this.#rivals = $state.raw(recall<Rivals>(this.#key("rivals")) ?? { seats: 4, level: "normal" });
  }

  get offer(): GameOffer {
    return this.offered();
  }

  /** This person has seen the rule sets, and taken one. */
  get isChosen(): boolean {
    return this.#kept !== null || !!this.offer.rules_chosen;
  }

  get options(): Options {
    return { ...this.offer.options, ...this.#kept };
  }

  get mostSeats(): number {
    return seatLimitOf(this.offer, this.options)?.max_seats ?? this.offer.max_seats;
  }

  get rivals(): Rivals {
    return { ...this.#rivals, seats: Math.min(this.#rivals.seats, this.mostSeats) };
  }

  get refusesQuickHunts(): boolean {
    return this.#quick === false;
  }

  /** Those under which Find players looks. */
  get publicRules(): RuleSet {
    return nearestRuleSet(this.terms(false), this.offer);
  }

  get peopleWaiting(): number {
    return this.offer.rule_sets?.find(({ id }) => id === this.publicRules)?.waiting ?? 0;
  }

  terms(alone: boolean): Terms {
    const { offer, options } = this;
    const rule_set = ruleSetOf(offer, options);
    const quick_hunts = !!offer.has_quick_hunts && (this.#quick ?? (alone || rule_set === "club"));
    return { game: offer.id, options, rule_set, quick_hunts };
  }

  withFriends(): NewTable {
    return { game: this.offer.id, options: this.options, quick_hunts: this.#quick };
  }

  alone(play_now: PlayNow = this.rivals): NewTable {
    return { ...this.withFriends(), quick_hunts: this.terms(true).quick_hunts, play_now };
  }

  onTheLadder(): NewTable {
    return this.alone({ ladder: true });
  }

  change(change: Change): void {
    const fixed = this.offer.rule_sets?.find(({ id }) => id === change.rule_set)?.options;
    this.#keep({ ...this.options, ...fixed, ...change.options }, change);
  }

  /** The server has been told, and from now on its word counts. Says whether that was news to it. */
  handOver(change: Change = {}): boolean {
    const wasKept = this.#kept !== null;
    this.#keep(null, change);
    return wasKept;
  }

  changeRivals(change: Partial<Rivals>): void {
    this.#rivals = { ...this.#rivals, ...change };
    remember(this.#key("rivals"), this.#rivals);
  }

  get #kept(): Options | null {
    const earlier = this.#earlier;
    if (!earlier) return this.#options;
    const { choices, rule_sets } = this.offer;
    const rulebook = rule_sets?.find(({ id }) => id === "rulebook")?.options ?? {};
    const wasRulebook = Object.keys(rulebook).every((name) => earlier[name] === choices[name][0]);
    return wasRulebook ? { ...earlier, ...rulebook } : earlier;
  }

  #keep(options: Options | null, { rule_set, quick_hunts }: Change): void {
    this.#options = options;
    this.#earlier = null;
    // As at a table, a rule set brings its own way to hunt.
    this.#quick = quick_hunts ?? (rule_set ? null : this.#quick);
    remember(this.#key("rules"), options);
    remember(this.#key("options"), null);
    remember(this.#key("quick-hunts"), this.#quick);
  }

  #key(part: string): string {
    return `${part}:${this.offer.id}`;
  }
}
