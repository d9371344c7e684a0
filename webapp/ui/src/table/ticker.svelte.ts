const TICK_MS = 250;

/** A table or a tournament, which knows the server's time. */
export interface Clock {
  now(): number;
}

/** The server's time, kept fresh for as long as the calling component lives. */
export function ticker(clock: () => Clock): { readonly now: number } {
  let ticks = $state(0);
  $effect(() => {
    const timer = setInterval(() => ticks++, TICK_MS);
    return () => clearInterval(timer);
  });
  return {
    get now() {
      void ticks;
      return clock().now();
    },
  };
}
