<script lang="ts">
  import { messenger } from "./messenger.svelte";
  import { hueOf } from "./theme";

  const { id, name, size = 28 }: { id: number; name: string; size?: number } = $props();

  const photo = $derived(id === messenger.snapshot?.bot.id && messenger.snapshot.bot.photo);
</script>

{#if photo}
  <img src="photos/{photo}" alt="" width={size} height={size} />
{:else}
  <span aria-hidden="true" style:--hue={hueOf(Math.abs(id))} style:--size="{size}px">{[...name][0]}</span>
{/if}

<style>
  img {
    flex: none;
    border-radius: 50%;
  }

  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: linear-gradient(oklch(0.66 0.14 var(--hue)), oklch(0.52 0.15 var(--hue)));
    color: #fff;
    font-size: calc(var(--size) * 0.46);
    font-weight: 700;
    text-transform: uppercase;
  }
</style>
