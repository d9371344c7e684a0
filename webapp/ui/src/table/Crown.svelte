<!-- Worn by whoever is ahead. It sits on top of its parent, a portrait. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";

  let { label }: { label?: string } = $props();
</script>

<span data-spot="crown"><Icon name="crown" filled {label} /></span>

<style>
  span {
    --icon: calc(var(--portrait) * 0.5);
    position: absolute;
    z-index: 1;
    top: calc(var(--portrait) * -0.2);
    left: 25%;
    display: grid;
    color: var(--gold);
    filter: drop-shadow(0 0 1px #33261f) drop-shadow(0 1px 0 #33261f);
  }
</style>
