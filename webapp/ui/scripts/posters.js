// Writes each game's Poster.svelte to features/results/pictures/art, for the server. With --check, it only says whether those are stale.
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createServer } from "vite";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const posterOf = (game) => inRepo(`webapp/ui/src/games/${game}/Poster.svelte`);
const COMMAND = "npm run posters -w webapp/ui";

const vite = await createServer({
  root: inRepo("webapp/ui"),
  configFile: false,
  logLevel: "warn",
  plugins: [svelte({ compilerOptions: { dev: false }, prebundleSvelteLibraries: false })],
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const { render } = await vite.ssrLoadModule("svelte/server");

for (const game of readdirSync(inRepo("webapp/ui/src/games")).filter((id) => existsSync(posterOf(id)))) {
  const { body } = render((await vite.ssrLoadModule(posterOf(game))).default);
  const svg = body.replace(/<!--.*?-->/g, "").replace(/<g id=/g, "\n$&");
  const fresh = `<!-- Generated from the game's Poster.svelte by \`${COMMAND}\`. Do not edit. -->\n${svg}\n`;
  const name = `features/results/pictures/art/${game}.svg`;
  if (!process.argv.includes("--check")) writeFileSync(inRepo(name), fresh);
  else if (!existsSync(inRepo(name)) || readFileSync(inRepo(name), "utf8") !== fresh) {
    console.error(`${name} is stale. Run: ${COMMAND}`);
    process.exitCode = 1;
  }
}
await vite.close();
