import { call, json } from "../platform/api";
import type { BlocksPage, Strangers } from "../wire";

export const fetchStrangers = async (code: string) =>
  (await json<Strangers>("GET", `tables/${code}/strangers`)).strangers;

export const report = (code: string, seat: number) => call("POST", `tables/${code}/strangers/${seat}/report`);

export const setBlocked = (code: string, seat: number, isBlocked: boolean) =>
  call(isBlocked ? "POST" : "DELETE", `tables/${code}/strangers/${seat}/block`);

export const fetchBlocks = async () => (await json<BlocksPage>("GET", "me/blocks")).blocks;

export const unblock = (id: string) => call("DELETE", `me/blocks/${id}`);
