<!-- A little flame that pulls one of six faces. -->
<script lang="ts" module>
  import type { Reaction } from "../wire";

  interface Look {
    /** Drawn as lines. */
    lines: string;
    /** Filled with ink. */
    ink?: string;
    /** Something beside the face, and its colour. */
    prop?: [string, string];
  }

  const EYES = "M18 27v2M30 27v2";
  const HAPPY_EYES = "M15 28q3-4 6 0M27 28q3-4 6 0";

  export const FACES: Record<Reaction["reaction"], Look> = {
    bravo: {
      lines: "M18 26v3M27 28q3-3 6 0",
      ink: "M18 33h12a6 6 0 01-12 0",
      prop: ["M39 1l2.5 5.5 6 .7-4.5 4 1.3 6-5.3-3-5.3 3 1.3-6-4.5-4 6-.7z", "#f5a800"],
    },
    laugh: {
      lines: "M15 24l5 3-5 2M33 24l-5 3 5 2",
      ink: "M16 32h16a8 9 0 01-16 0",
      prop: ["M11 29c-8 0-10 6-6 7s6-3 6-7M37 29c8 0 10 6 6 7s-6-3-6-7", "#3aa7e0"],
    },
    wow: {
      lines: "M18 26v3M30 26v3M15 22l4-2M33 22l-4-2",
      ink: "M24 32a4 5 0 100 10 4 5 0 000-10",
      prop: ["M40 2h6l-2.5 12h-3zM41.5 16a2.3 2.3 0 10.1 0", "#d6336c"],
    },
    oops: {
      lines: `${EYES}M14 24l5-2M34 24l-5-2M18 38q2-3 4-1t4 0 4 1`,
      prop: ["M39 10c7 9 5 13 0 13s-7-4 0-13", "#3aa7e0"],
    },
    think: {
      lines: "M20 27v2M32 27v2M16 23h5M29 22q3-3 6 0M21 37l8-2",
      prop: ["M41 2a6 5 0 10.1 0M37 14a2 2 0 10.1 0", "#9a8fd0"],
    },
    thanks: {
      lines: `${HAPPY_EYES}M19 35q5 5 10 0`,
      prop: ["M39 6c4-8 16 2 0 12-16-10-4-20 0-12", "#e5395b"],
    },
  };
</script>

<script lang="ts">
  let { reaction }: { reaction: Reaction["reaction"] } = $props();

  const { lines, ink, prop } = $derived(FACES[reaction]);
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <path d="M23 1c2 9 19 13 19 29a18 17 0 01-36 0c0-7 2-12 6-17 0 3 1 4 3 5 4-4 3-12 8-17z" fill="#f9772f" />
  <ellipse cx="24" cy="31" rx="15" ry="13.5" fill="#ffd45e" />
  <path d="M13 33h1M34 33h1" stroke="#ff9470" stroke-width="4.5" />
  <path d={lines} fill="none" stroke="#33261f" stroke-width="2.4" />
  {#if ink}<path d={ink} fill="#33261f" />{/if}
  {#if prop}<path d={prop[0]} fill={prop[1]} />{/if}
</svg>

<style>
  svg {
    width: 48px;
    height: 48px;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
