<!-- The plainest portrait: a disc in a look's colour, with an initial. `--portrait` sets its size. -->
<script lang="ts">
  let { look, name }: { look: number; name: string } = $props();

  const PALE_LOOKS = [3, 5];
  const initial = $derived(name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "");
</script>

<span aria-hidden="true" class={{ pale: PALE_LOOKS.includes(look) }} style:background="var(--look-{look})">
  {initial}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--portrait, 32px);
    height: var(--portrait, 32px);
    border-radius: 50%;
    color: #fff;
    font-size: calc(var(--portrait, 32px) / 2);
    font-weight: 700;
    line-height: 1;
  }
  .pale {
    color: #1e2230;
  }
</style>
