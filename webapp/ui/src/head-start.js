// Runs inside the page, and uses the time in which the app's code downloads. `platform/head-start.ts` takes over.
export default function (wordsByLanguage) {
  const initData = new URLSearchParams(location.hash.slice(1)).get("tgWebAppData");
  if (!initData) return;
  const server = new URL(wordsByLanguage.en, location.href).href.replace(/\/assets\/[^/]*$/, "");
  const launch = new URLSearchParams(initData);
  const code = new URLSearchParams(location.search).get("table") ?? launch.get("start_param");
  const isFresh = Date.now() / 1000 - launch.get("auth_date") < 24 * 3600;
  // A replay's link has a hyphen, and so gets no socket.
  const socket =
    isFresh && /^\w{1,64}$/.test(code ?? "")
      ? new WebSocket(`${server.replace("http", "ws")}/api/tables/${code}/ws`)
      : undefined;
  const home = fetch(`${server}/api/me`, {
    headers: { Authorization: `tma ${initData}` },
    signal: AbortSignal.timeout?.(15_000),
  }).catch(() => undefined);
  const frames = [];
  if (socket) {
    socket.onopen = () =>
      socket.send(JSON.stringify({ type: "hello", init_data: initData, reactions: true, talk: true }));
    socket.onmessage = ({ data }) => frames.push(data);
  }
  window.headStart = { socket, frames, home };

  const guess = /"language_code":\s*"(\w+)/.exec(launch.get("user") ?? "")?.[1];
  const language = guess in wordsByLanguage ? guess : "en";
  const words = Object.assign(document.createElement("link"), {
    rel: "modulepreload",
    href: wordsByLanguage[language],
  });
  document.head.append(words);
  // The first use of a language's rules takes a slow phone a tenth of a second.
  setTimeout(() => new Intl.PluralRules(language).select(1) + new Intl.NumberFormat(language).format(1));
}
