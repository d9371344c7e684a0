import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: "../static",
    emptyOutDir: true,
    // Telegram shows the app in the phone's own web view, which may be years old.
    target: ["chrome90", "safari15.4"],
    modulePreload: { polyfill: false },
  },
});
