// Which table is open. The fragment belongs to Telegram, so the code goes in the query.
import type { Terms } from "../lobby/terms";
import { launch } from "./bridge";
import { recall, remember } from "./storage";

/** Where one launch has got to, for a client that reloads the address that it first opened. */
interface Trail {
  launch: string;
  from: string | null;
  to: string | null;
}

const CODE = /^[\w-]{1,64}$/;
const asCode = (text: string | null) => (text !== null && CODE.test(text) ? text : null);

const REPLAY = "replay-";

const asked = asCode(new URLSearchParams(location.search).get("table") ?? launch.startParam);
const saved = recall<Trail>("trail");
const trail = saved?.launch === launch.id && [saved.from, saved.to].includes(asked) ? saved : null;
const first = trail?.to ?? asked;

export const route = $state({
  table: first,
  /** The person came to this table from outside the app. */
  invited: first !== null && first === asked,
  /** The game that is being taught, and under which rules. It lies over the table that it was opened from. */
  tutorial: null as Terms | null,
});

export function openTable(code: string | null): void {
  route.table = code;
  route.invited = false;
  route.tutorial = null;
  remember("trail", { launch: launch.id, from: trail ? trail.from : asked, to: code } satisfies Trail);
  history.replaceState(null, "", `${location.pathname}${code ? `?table=${code}` : ""}${location.hash}`);
}

let beforeReplay: string | null = null;

export function openReplay(code: string): void {
  beforeReplay = route.table;
  openTable(REPLAY + code);
}

/** Back to the table from which the replay was opened, else home. */
export const closeReplay = () => openTable(beforeReplay);

/** The table whose replay is open, if one is. */
export const replayedTable = () =>
  route.table?.startsWith(REPLAY) ? route.table.slice(REPLAY.length) : null;

export function openTutorial({ game, options, rule_set }: Terms): void {
  route.tutorial = { game, options, rule_set };
  route.invited = false;
}

export function closeTutorial(): void {
  route.tutorial = null;
}

export const goHome = () => openTable(null);
