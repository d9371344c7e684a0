import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  // The page may be mounted under any path.
  base: "./",
  plugins: [svelte()],
  build: { outDir: "../static", emptyOutDir: true },
});
