<!-- The sign of a guard, 20 by 22, with a rim in its owner's colour. The joker's has his cap and bells. -->
<script lang="ts">
  import { FURS } from "./fur";

  let { look, joker = false }: { look: number; joker?: boolean } = $props();
</script>

<path fill={FURS[look][0]} d="M10 0q5 2 10 2v10q0 7-10 10Q0 19 0 12V2q5 0 10-2z" />
<path
  fill={joker ? "#e6d4ff" : "#fff6e3"}
  d="M10 2.1q4 1.5 8 1.7V12q0 5.4-8 7.9Q2 17.4 2 12V3.8q4-.2 8-1.7z"
/>
{#if joker}
  <path fill="#7b3fc9" d="M3 5Q2 2-2 4q1-7 8-3l4-2 4 2q7-4 8 3-4-2-5 1-7-2-14 0z" />
  <path stroke="#ffd45c" stroke-linecap="round" stroke-width="3.4" d="M-1.5 5.5h0M21.5 5.5h0" />
{/if}
