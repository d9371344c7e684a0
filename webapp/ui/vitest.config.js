import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  // Else Svelte gives its build for servers, in which state does not react.
  resolve: { conditions: ["browser"] },
  test: {
    environment: "happy-dom",
    setupFiles: "tests/support/setup.ts",
    pool: "threads",
    silent: "passed-only",
    restoreMocks: true,
    unstubGlobals: true,
  },
});
