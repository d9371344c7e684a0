import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { notices } from "../../scripts/notices.js";

export default defineConfig({
  // The page may be mounted under any path.
  base: "./",
  plugins: [svelte(), notices()],
  build: { outDir: "../static", emptyOutDir: true },
});
