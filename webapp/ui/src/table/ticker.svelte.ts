import type { Table } from "./table.svelte";

const TICK_MS = 250;

/** The server's time, kept fresh for as long as the calling component lives. */
export function ticker(table: () => Table): { readonly now: number } {
  let ticks = $state(0);
  $effect(() => {
    const timer = setInterval(() => ticks++, TICK_MS);
    return () => clearInterval(timer);
  });
  return {
    get now() {
      void [ticks, table().snapshot];
      return table().now();
    },
  };
}
