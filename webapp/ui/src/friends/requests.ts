import { goTo } from "../home/starting.svelte";
import { call, json } from "../platform/api";
import type { FriendsPage, Guests, TableLink } from "../wire";

export const fetchFriends = async () => (await json<FriendsPage>("GET", "me/friends")).friends;

export const removeFriend = (id: string) => call("DELETE", `me/friends/${id}`);

export const fetchGuests = async (code: string) =>
  (await json<Guests>("GET", `tables/${code}/guests`)).guests;

/** Opens a table like a finished one, and calls its people. */
export const playAgain = ({ code, game }: { code: string; game: string }) =>
  goTo(game, () => json<TableLink>("POST", `tables/${code}/again`));
