// Which table is open. The fragment belongs to Telegram, so the code goes in the query.
import type { Terms } from "../lobby/terms";
import type { Snapshot } from "../wire";
import { launch } from "./bridge";
import { recall, remember } from "./storage";

/** Where one launch has got to, for a client that reloads the address that it first opened. */
interface Trail {
  launch: string;
  from: string | null;
  to: string | null;
  tutorial?: Terms | null;
  step?: number;
}

const CODE = /^[\w-]{1,64}$/;
const asCode = (text: string | null) => (text !== null && CODE.test(text) ? text : null);

const REPLAY = "replay-";
const REVIEW = "review-";
const DAILY = "daily-";
const NEW = "new-";
const TOURNAMENT = "tournament-";

const asked = asCode(new URLSearchParams(location.search).get("table") ?? launch.startParam);
const saved = recall<Trail>("trail");
const trail = saved?.launch === launch.id && [saved.from, saved.to].includes(asked) ? saved : null;
const from = trail ? trail.from : asked;
/** The launch's link stands for a new table of a game, as under a shared result. */
export const cameForNewTable = !!from?.startsWith(NEW);
const first = trail?.to ?? (cameForNewTable ? null : asked);

export const route = $state({
  table: first,
  /** The person came to this table by a link, or from the game before it. */
  invited: first !== null && first === asked,
  /** The game of which that link has yet to open a table. */
  newTableOf: cameForNewTable && !trail ? from!.slice(NEW.length) : null,
  /** The game that is being taught, and under which rules. It lies over the table that it was opened from. */
  tutorial: trail?.tutorial ?? null,
  /** How far that tutorial has got. */
  step: trail?.step ?? 0,
});

function keepTrail(): void {
  const { table: to, tutorial, step } = route;
  remember("trail", { launch: launch.id, from, to, tutorial, step } satisfies Trail);
}

/** Given another link while the app is open, Telegram Web A changes only the fragment. */
export function followNewLaunches(): void {
  addEventListener("hashchange", () => {
    const initData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData");
    if (!initData || initData === launch.initData) return;
    if (new URLSearchParams(initData).has("start_param")) {
      history.replaceState(null, "", location.pathname + location.hash);
    }
    location.reload();
  });
}

export function openTable(code: string | null, invited = false): void {
  route.table = code;
  route.invited = invited;
  route.tutorial = null;
  keepTrail();
  // With no storage, only the address can tell a reload that the link to a new table is spent.
  const query = code || launch.startParam?.startsWith(NEW) ? `?table=${code ?? ""}` : "";
  history.replaceState(null, "", location.pathname + query + location.hash);
}

let beforeReplay: string | null = null;

export function openReplay(code: string): void {
  beforeReplay = route.table;
  openTable(REPLAY + code);
}

/** Back to the table from which the replay was opened, else home. */
export const closeReplay = () => openTable(beforeReplay);

const codeAfter = (prefix: string) =>
  route.table?.startsWith(prefix) ? route.table.slice(prefix.length) : null;

/** The table whose replay is open, if one is. */
export const replayedTable = () => codeAfter(REPLAY);

let beforeReview: string | null = null;

export function openReview(code: string): void {
  beforeReview = route.table;
  openTable(REVIEW + code);
}

/** Back to the table from which the review was opened, else home. */
export const closeReview = () => openTable(beforeReview);

export const reviewedTable = () => codeAfter(REVIEW);

export const openTournament = (code: string) => openTable(TOURNAMENT + code);

export const shownTournament = () => codeAfter(TOURNAMENT);

export const openDaily = (game: string) => openTable(DAILY + game);

/** The game whose deal of the day is shown, if one is. */
export const shownDaily = () => codeAfter(DAILY);

/** From a table to its tournament, or to the review that it was opened from, else home. */
export function goBackFrom(table?: Snapshot): void {
  if (table?.tournament) openTournament(table.tournament);
  else openTable(table?.retry_of ? REVIEW + table.retry_of : null);
}

export function openTutorial({ game, options, rule_set, nearest_rule_set }: Terms): void {
  route.tutorial = { game, options, rule_set, nearest_rule_set };
  noteStep(0);
}

export function noteStep(step: number): void {
  route.step = step;
  keepTrail();
}

export function closeTutorial(): void {
  route.tutorial = null;
  keepTrail();
}

export const goHome = () => openTable(null);
