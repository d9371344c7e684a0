// What the page began before this code arrived. Each thing can be taken once.
interface HeadStart {
  socket?: WebSocket;
  frames?: string[];
  home?: Promise<Response | undefined>;
}

const begun = (window as { headStart?: HeadStart }).headStart ?? {};

export function takeHome(): HeadStart["home"] {
  const { home } = begun;
  begun.home = undefined;
  return home;
}

/** A socket to this address that says hello by itself, and what it has received so far. */
export function takeSocket(url: string): { socket: WebSocket; frames: string[] } | undefined {
  const { socket, frames = [] } = begun;
  begun.socket = undefined;
  if (socket?.url === url && socket.readyState <= WebSocket.OPEN) return { socket, frames };
  socket?.close();
}
