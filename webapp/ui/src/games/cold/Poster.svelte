<!-- The parts of a result's picture, which the server puts together. See scripts/posters.js. -->
<script lang="ts">
  import { CHARACTERS, TINTS, WAND } from "./art/characters";
  import { GIFTS } from "./art/gifts";
  import Paper from "./art/Paper.svelte";
  import { flake, ICE_BLOCK } from "./art/things";

  const fir = (x: number, y: number) => `M${x} ${y}l16 34h-8l17 34h-9l18 44h-68l18-44h-9l17-34h-8z`;
</script>

<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="1080">
  <defs>
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="#0b2142" /><stop offset="0.65" stop-color="#2f7fbb" />
    </linearGradient>
    <clipPath id="medallion"><circle cx="50" cy="50" r="50" /></clipPath>
    <g id="backdrop" transform="scale(3)">
      <Paper
        shapes={[
          ["url(#sky)", "M0 0h360v360H0z"],
          ["#5aa3d3", "M0 200q80-40 180-10t180-16v186H0z"],
          ["#17756f", fir(14, 122) + fir(348, 112)],
          ["#fff", "M64 12h0M96 6h0M8 66h0M286 10h0M352 62h0M250 5h0M44 84h0M318 92h0M70 130h0", 2.4],
          ["#e3f2fc", "M0 232q180-34 360 0v128H0z"],
          ["#1b4f80", "M0 250q180-30 360 0v110H0z"],
        ]}
      />
      <Paper shapes={flake("#bfe6ff")} at={[24, 20, 1.2, 12]} />
      <Paper shapes={flake("#bfe6ff")} at={[336, 22, 1, -8]} />
      <Paper shapes={GIFTS[10].shapes} at={[24, 358, 0.6]} />
      <Paper shapes={GIFTS[5].shapes} at={[336, 358, 0.7]} />
    </g>
    <g id="token"><Paper shapes={GIFTS[20].shapes} at={[50, 99, 2.7]} /></g>
    <g id="out"><Paper shapes={ICE_BLOCK} at={[50, 50, 1.52]} /></g>
    {#each CHARACTERS as shapes, look (look)}
      <g id="figure-{look}">
        <Paper {shapes} at={[0, -3, 1.5625]} />
        <Paper shapes={WAND} at={[76, 97, 1.15, -66]} />
      </g>
      <g id="face-{look}" clip-path="url(#medallion)">
        <path fill={TINTS[look]} d="M0 0h100v100H0z" />
        <Paper {shapes} at={[0, 0, 1.5625]} />
      </g>
    {/each}
  </defs>
</svg>
