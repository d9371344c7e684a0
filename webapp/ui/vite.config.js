import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { notices } from "../../scripts/notices.js";
import { headStart, precompress, tooOld } from "./scripts/loading.js";

const gameOf = (path) => /src\/games\/(\w+)\/(?!RuleArt)/.exec(path)?.[1] ?? null;
// The home screen shows every game's cover, and a rival's face, and needs no board.
const coverOf = (path) =>
  /games\/\w+\/(Cover|Portrait)\.svelte/.test(path) ? `${gameOf(path)}-cover` : null;

export default defineConfig({
  // The server may be under a path, which it writes into the page.
  base: "./",
  plugins: [svelte(), headStart(), tooOld(), notices(), precompress()],
  build: {
    outDir: "../static",
    emptyOutDir: true,
    // Telegram shows the app in the phone's own web view, which may be years old.
    target: ["chrome90", "safari15.4"],
    modulePreload: { polyfill: false },
    manifest: "manifest.json",
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: "shell", tags: ["$initial"], priority: 2 },
            {
              name: "shell",
              test: /src\/table\/(Controls|Announcer|Room|SeatFacts|StandingOrder|PlayerName|Crown|lead|log|motion)/,
              priority: 2,
            },
            { name: coverOf, debugName: "covers", priority: 1 },
            // Else what two games share would go with one of them, and the other would fetch both.
            { name: gameOf, debugName: "games", includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
});
