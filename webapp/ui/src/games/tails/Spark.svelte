<!-- The sign for flames, the size of a letter. -->
<script lang="ts">
  import Flame from "./art/Flame.svelte";
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><Flame /></svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.12em;
  }
</style>
