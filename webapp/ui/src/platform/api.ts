import type {
  About,
  Daily,
  Download,
  FindPlayers,
  GameOffer,
  Home,
  NewTable,
  PersonalPage,
  PreparedShare,
  ProfileChange,
  Replay,
  ResultPicture,
  RulesChange,
  SeasonsPage,
  TableLink,
  Tutorial,
} from "../wire";
import { launch } from "./bridge";
import { takeHome } from "./head-start";
import { SERVER } from "./server";

const PATIENCE_MS = 15_000;

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string | undefined,
    /** In the person's language; empty if the answer was not ours. */
    detail: string,
  ) {
    super(detail);
  }
}

let onSignInFault: (code: string | undefined) => void = () => {};

/** Whichever request finds that the sign-in no longer holds, the handler hears of it. */
export function whenSignInFails(handler: typeof onSignInFault): void {
  onSignInFault = handler;
}

export async function call(method: string, path: string, body?: object): Promise<Response> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const response = await fetch(`${SERVER}/api/${path}`, {
    method,
    headers: { Authorization: `tma ${launch.initData}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: patience.signal,
  }).finally(() => clearTimeout(timer));
  if (response.ok) return response;
  const { code, detail } = await response.json().catch(() => ({}));
  if (response.status === 401) onSignInFault(code);
  throw new ApiError(response.status, code, typeof detail === "string" ? detail : "");
}

export const json = async <T>(method: string, path: string, body?: object): Promise<T> =>
  (await call(method, path, body)).json();

export const api = {
  about: () => json<About>("GET", "about"),
  home: async (): Promise<Home> => {
    const early = await takeHome();
    return early?.ok ? early.json() : json("GET", "me");
  },
  refreshHome: () => json<Home>("GET", "me?refresh"),
  changeProfile: (change: ProfileChange) => call("PATCH", "me", change),
  changeRules: (game: string, change: RulesChange) => json<GameOffer>("PATCH", `me/rules/${game}`, change),
  newTable: (table: NewTable) => json<TableLink>("POST", "tables", table),
  findPlayers: (search: FindPlayers) => json<TableLink>("POST", "public-tables", search),
  daily: (game: string, day: string) => json<Daily>("GET", `daily/${game}?day=${day}`),
  playDaily: (game: string) => json<TableLink>("POST", `daily/${game}`),
  link: (code: string) => json<TableLink>("GET", `tables/${code}`),
  prepareShare: (code: string) => json<PreparedShare>("POST", `tables/${code}/share`),
  resultPicture: (code: string) => json<ResultPicture>("POST", `tables/${code}/picture`),
  preparePictureShare: (code: string) => json<PreparedShare>("POST", `tables/${code}/picture/share`),
  tutorial: (game: string, ruleSet: string) => json<Tutorial>("GET", `tutorials/${game}?rule_set=${ruleSet}`),
  replay: (code: string) => json<Replay>("GET", `tables/${code}/replay`),
  recordFile: (code: string) => json<Download>("POST", `tables/${code}/download`),
  personalPage: () => json<PersonalPage>("GET", "me/statistics"),
  seasons: () => json<SeasonsPage>("GET", "me/seasons"),
  ownDataFile: () => json<Download>("POST", "me/download"),
  eraseMe: () => call("DELETE", "me"),
  qr: async (code: string) => (await call("GET", `tables/${code}/qr`)).text(),
};
