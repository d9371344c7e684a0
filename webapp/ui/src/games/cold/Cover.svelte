<!-- Three guests round the gifts, wands out. -->
<script lang="ts">
  import { CHARACTERS, WAND } from "./art/characters";
  import { GIFTS } from "./art/gifts";
  import Paper from "./art/Paper.svelte";
  import "./mood.css";

  const fir = (x: number, y: number) => `M${x} ${y}l14 24h-7l14 24h-8l15 28h-56l15-28h-8l14-24h-7z`;
</script>

<svg viewBox="0 0 320 160" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  <Paper
    shapes={[
      ["#1b4f80", "M0 0h320v160H0z"],
      ["#2a6c9f", "M0 84q70-36 160-8t160-14v98H0z"],
      ["#17756f", fir(16, 36) + fir(304, 30) + fir(114, 48) + fir(208, 52)],
      ["#fff", "M44 34h0M98 22h0M120 40h0M206 32h0M232 16h0M282 36h0M150 10h0M18 14h0M304 12h0", 3],
    ]}
  />
  <Paper shapes={CHARACTERS[1]} at={[24, 42, 1.3]} />
  <Paper shapes={CHARACTERS[3]} at={[214, 42, 1.3]} />
  <Paper shapes={CHARACTERS[0]} at={[115, 24, 1.4]} />
  <Paper shapes={WAND} at={[88, 112, 1.2, -52]} />
  <Paper shapes={WAND} at={[232, 112, 1.2, -128]} />
  <Paper
    shapes={[
      ["#d5e6f5", "M0 126q160-34 320 0v34H0z"],
      ["#fff", "M0 132q160-34 320 0v28H0z"],
    ]}
  />
  <Paper shapes={GIFTS[10].shapes} at={[124, 132, 0.9]} />
  <Paper shapes={GIFTS[5].shapes} at={[194, 132, 1]} />
  <Paper shapes={GIFTS[20].shapes} at={[160, 134, 0.9]} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
