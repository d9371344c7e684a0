<!-- Two opossums and the iguana at a bonfire. -->
<script lang="ts">
  import Bonfire from "./art/Bonfire.svelte";
  import Iguana from "./art/Iguana.svelte";
  import Opossum from "./art/Opossum.svelte";
  import "./mood.css";

  const id = $props.id();
</script>

<svg viewBox="0 0 360 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#241a52" /><stop offset="0.8" stop-color="#a8445a" />
  </linearGradient>
  <radialGradient id="{id}-glow">
    <stop stop-color="#ffb84d" /><stop offset="1" stop-color="#ff8a3d00" />
  </radialGradient>
  <path fill="url(#{id}-sky)" d="M0 0h360v180H0z" />
  <path fill="#ffe9b8" d="M304 34a15 15 0 1017 20 13 13 0 01-17-20z" />
  <path
    stroke="#ffe9b8"
    stroke-linecap="round"
    stroke-width="2"
    d="M14 20h0M82 36h0M120 16h0M146 46h0M204 24h0M228 42h0M270 14h0M38 38h0M170 36h0M192 50h0"
  />
  <path fill="#48245a" d="M0 180V96l14-36 14 38 10-20 14 38q130-26 250-4l12-44 12 26 16-46 18 50v82z" />
  <path fill="#331a3d" d="M0 132q180-26 360 0v48H0z" />
  <circle cx="168" cy="108" r="92" fill="url(#{id}-glow)" opacity="0.75" />
  <g transform="translate(135 64) scale(2.8)"><Bonfire /></g>
  <g transform="translate(128 54) scale(-0.9 0.9)"><Opossum look={0} /></g>
  <g transform="translate(208 62) scale(0.82)"><Opossum look={1} /></g>
  <path fill="#74432c" d="M298 121h44q0 18 9 24-30 6-62 0 9-6 9-24z" /><ellipse
    cx="320"
    cy="121"
    rx="22"
    ry="5"
    fill="#c58650"
  />
  <g transform="translate(286 91) scale(0.68)"><Iguana /></g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
