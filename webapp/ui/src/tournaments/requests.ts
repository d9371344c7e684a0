import { call, json } from "../platform/api";
import type {
  FinishedTournaments,
  NewTournament,
  TableLink,
  TournamentChange,
  TournamentPage,
} from "../wire";

export type Action = "join" | "leave" | "start" | "stop";

export const requests = {
  make: (plan: NewTournament) => json<TableLink>("POST", "tournaments", plan),
  again: (code: string) => json<TableLink>("POST", `tournaments/${code}/again`),
  change: (code: string, change: TournamentChange) =>
    json<TournamentPage>("PATCH", `tournaments/${code}`, change),
  finished: () => json<FinishedTournaments>("GET", "tournaments"),
  page: (code: string) => json<TournamentPage>("GET", `tournaments/${code}`),
  act: (code: string, action: Action) => json<TournamentPage>("POST", `tournaments/${code}/${action}`),
  qr: async (code: string) => (await call("GET", `tournaments/${code}/qr`)).text(),
  picture: async (code: string) => (await call("GET", `tournaments/${code}/picture`)).blob(),
};
