<!-- The product's sign: a card of fire and a card of frost. `--emblem` sets its width. -->
<script lang="ts">
  let { busy = false }: { busy?: boolean } = $props();
</script>

<svg viewBox="0 0 120 96" class={{ busy }} aria-hidden="true">
  <g class="frost">
    <rect x="35" y="12" width="50" height="72" rx="6" fill="#c9b998" />
    <rect x="35" y="10" width="50" height="71" rx="6" fill="#fff6e3" />
    <rect x="39" y="14" width="42" height="63" rx="4" fill="#2b8fc9" />
    <g fill="none" stroke="#e6f8ff" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      {#each [0, 60, 120] as turn (turn)}
        <path d="M62 28v32M57 31l5 5 5-5M57 57l5-5 5 5" transform="rotate({turn} 62 44)" />
      {/each}
    </g>
  </g>
  <g class="fire">
    <rect x="35" y="12" width="51" height="72" rx="6" fill="#c9b998" />
    <rect x="35" y="10" width="50" height="71" rx="6" fill="#fff6e3" />
    <rect x="39" y="14" width="42" height="63" rx="4" fill="#5a2a5e" />
    <path
      d="M60 20c2 11 16 17 16 33a16 16 0 01-32 0c0-7 3-12 7-16 0 4 1 6 3 7 4-6 2-16 6-24z"
      fill="#f4692a"
    />
    <path d="M61 42c2 6 10 9 10 17a11 10 0 01-22 0c0-7 9-9 12-17z" fill="#ffc93c" />
    <path d="M56 58v1M64 58v1" stroke="#33261f" stroke-width="3" stroke-linecap="round" />
    <path d="M58 63q2 2 4 0" fill="none" stroke="#33261f" stroke-width="1.4" stroke-linecap="round" />
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: var(--emblem, 132px);
    overflow: visible;
  }
  .fire,
  .frost {
    transform-origin: 60px 120px;
  }
  .fire {
    transform: rotate(-14deg);
  }
  .frost {
    transform: rotate(16deg);
  }
  .busy > g {
    animation: shuffle 0.7s ease-in-out infinite alternate;
  }
  @keyframes shuffle {
    to {
      transform: none;
    }
  }
</style>
