<!-- Scraps of paper that fall once. -->
<script lang="ts">
  const SCRAPS = 36;
</script>

<div aria-hidden="true" data-confetti>
  {#each { length: SCRAPS }, scrap (scrap)}
    <i
      style:left="{(scrap * 37) % 100}%"
      style:background="var(--look-{scrap % 6})"
      style:animation-delay="{(scrap * 173) % 1100}ms"
      style:animation-duration="{2000 + ((scrap * 311) % 1400)}ms"
      style:--drift="{((scrap * 53) % 120) - 60}px"
    ></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -16px;
    width: 8px;
    height: 13px;
    border-radius: 2px;
    animation: fall ease-in;
  }
  @keyframes fall {
    to {
      transform: translate(var(--drift), 105vh) rotate3d(1, 2, 1, 900deg);
    }
  }
</style>
