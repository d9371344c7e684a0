<!-- Stands where the results would be, and says why they are not. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "../kit/Emblem.svelte";

  interface Props {
    title: string;
    text?: string;
    busy?: boolean;
    children?: Snippet;
  }

  let { title, text, busy = false, children }: Props = $props();
</script>

<div class="panel stack" role="status">
  <Emblem {busy} />
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  div {
    --emblem: 96px;
    padding-top: 20px;
    text-align: center;
  }
  div > :global(svg) {
    justify-self: center;
  }
  p {
    color: var(--muted);
  }
</style>
