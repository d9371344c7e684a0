<!-- All that is known of a seat, for a curious tap. -->
<script lang="ts">
  import Sheet from "../kit/Sheet.svelte";

  /** The first fact is the name. */
  let { facts, onclose }: { facts: string[]; onclose: () => void } = $props();
</script>

<Sheet title={facts[0]} {onclose}>
  <ul>
    {#each facts.slice(1) as fact, index (index)}<li>{fact}</li>{/each}
  </ul>
</Sheet>

<style>
  li {
    padding: 4px 0;
  }
  li::first-letter {
    text-transform: uppercase;
  }
</style>
