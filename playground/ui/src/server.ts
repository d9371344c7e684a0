import type { Actions, Snapshot } from "./types";

const RECONNECT_MS = 1000;

export async function request<Name extends keyof Actions>(
  user: number,
  name: Name,
  fields: Actions[Name][0],
): Promise<Actions[Name][1]> {
  const response = await fetch("actions", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ do: name, user, ...fields }),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.error);
  return body;
}

/** Follows the feed for the life of the page, across the server's restarts. */
export function follow(onSnapshot: (snapshot: Snapshot) => void, onLost: () => void): void {
  const socket = new WebSocket(new URL("feed", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = (event) => onSnapshot(JSON.parse(event.data));
  socket.onclose = () => {
    onLost();
    setTimeout(() => follow(onSnapshot, onLost), RECONNECT_MS);
  };
}
