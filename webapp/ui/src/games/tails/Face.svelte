<!-- An opossum card, face up. It is as wide as its parent. -->
<script lang="ts">
  import { COSTUMES } from "./art/costumes";
  import Flame from "./art/Flame.svelte";
  import { FURS } from "./art/fur";
  import Head from "./art/Head.svelte";
  import Paper from "./Paper.svelte";
  import { face, JOKER } from "./tails";

  let { card, look, asleep = false }: { card: number; look: number; asleep?: boolean } = $props();

  // The higher the card, the bigger the opossum.
  const scale = $derived(card === JOKER ? 0.53 : 0.47 + card * 0.012);
</script>

<Paper frame={FURS[look][0]} index={face(card)}>
  <path fill={FURS[look][0]} opacity="0.22" d="M3 65V34q22-18 44-8v39z" />
  <path fill="none" stroke="#ee93a0" stroke-width="2.2" d="M34 62c16-4 8-22 7-30s1-9 0-15" />
  <g transform="translate(34.5 5) scale(0.52)"><Flame /></g>
  <path fill={FURS[look][1]} d="M8 65.5q1-15 16-15t16 15z" />
  <g transform="translate(24 61) scale({scale}) translate(-32 -64)">
    <Head {look} {asleep} costume={COSTUMES[card]} />
  </g>
</Paper>
