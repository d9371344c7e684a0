<!-- A round medallion. The name is always written beside it. -->
<script lang="ts">
  import { FURS } from "./art/fur";
  import Head from "./art/Head.svelte";

  const { look }: { look: number; name?: string } = $props();
</script>

<svg viewBox="-6 -6 76 76" aria-hidden="true">
  <circle cx="32" cy="32" r="38" fill={FURS[look][1]} />
  <circle cx="32" cy="32" r="34" fill="#ffd9a0" />
  <Head {look} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--portrait, 32px);
    height: var(--portrait, 32px);
  }
</style>
