<!-- The parts of a result's picture, which the server puts together. See scripts/posters.js. -->
<script lang="ts">
  import Bonfire from "./art/Bonfire.svelte";
  import Flame from "./art/Flame.svelte";
  import { FURS, TRICKSTER_LOOK } from "./art/fur";
  import Head from "./art/Head.svelte";
  import Iguana from "./art/Iguana.svelte";
  import Opossum from "./art/Opossum.svelte";
  import Undergrowth from "./art/Undergrowth.svelte";
</script>

<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="1080">
  <defs>
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="#1d1546" /><stop offset="0.3" stop-color="#43215c" />
      <stop offset="0.68" stop-color="#d8654f" />
    </linearGradient>
    <g id="backdrop" transform="scale(3)">
      <path fill="url(#sky)" d="M0 0h360v360H0z" />
      <path fill="#ffe9b8" d="M332 8a12 12 0 1014 16 10 10 0 01-14-16z" />
      <path
        stroke="#ffe9b8"
        stroke-linecap="round"
        stroke-width="1.6"
        d="M64 12h0M96 6h0M8 66h0M286 10h0M352 62h0M306 30h0M250 5h0M44 84h0M318 92h0"
      />
      <path fill="#48245a" d="M0 360V176l14-56 16 58 10-28 16 56q120-26 240-4l14-64 14 36 16-66 20 70v182z" />
      <path fill="#2a1535" d="M0 240q180-30 360 0v120H0z" />
      <path fill="#74432c" d="M0 26q30-3 56 2l-1 3q-26-2-55 2z" />
      <g transform="translate(52 8) scale(-0.45 0.45)"><Iguana /></g>
      <g transform="translate(-6 250) scale(0.9)"><Undergrowth /></g>
      <g transform="translate(366 250) scale(-0.9 0.9)"><Undergrowth /></g>
      <g transform="translate(16 341) scale(0.6)"><Bonfire /></g>
      <g transform="translate(330 341) scale(0.6)"><Bonfire /></g>
    </g>
    <g id="token" transform="scale(4.16)"><Flame /></g>
    <g id="out" />
    {#each FURS.slice(0, TRICKSTER_LOOK) as [, shade], look (look)}
      <g id="figure-{look}" transform="translate(12 0)"><Opossum {look} /></g>
      <g id="face-{look}" transform="scale(1.315) translate(6 6)">
        <circle cx="32" cy="32" r="38" fill={shade} />
        <circle cx="32" cy="32" r="34" fill="#ffd9a0" />
        <Head {look} />
      </g>
    {/each}
  </defs>
</svg>
