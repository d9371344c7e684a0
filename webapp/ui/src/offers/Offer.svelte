<!-- A suggestion that is made once. To have seen it counts, so there is nothing to decline. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { markOffered, type Suggestion } from "../platform/account.svelte";

  let { name, text, onaccept }: { name: Suggestion; text: string; onaccept: () => void } = $props();

  let answered = $state(false);

  onMount(() => markOffered(name));

  function accept() {
    answered = true;
    onaccept();
  }
</script>

{#if !answered}
  <button data-offer={name} onclick={accept}>{text}</button>
{/if}

<style>
  button {
    min-height: var(--touch);
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: underline;
  }
</style>
