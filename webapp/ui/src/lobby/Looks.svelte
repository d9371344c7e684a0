<!-- The choice of a colour or a character. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import { takenLooks } from "./looks";

  const LOOKS = [0, 1, 2, 3, 4, 5];

  let { table, game, now }: { table: Table; game: Game; now: number } = $props();

  const id = $derived(table.snapshot.game);
  const taken = $derived(takenLooks(table.snapshot, now));
</script>

<section class="panel stack">
  <h2>{t(`app-${id}-your-look`)}</h2>
  <div>
    {#each LOOKS as look (look)}
      {const name = $derived(t(`${id}-look-${look}`))}
      <button
        class="option"
        aria-pressed={look === table.me?.look}
        disabled={taken.includes(look)}
        onclick={() => table.send({ type: "choose_look", look })}
      >
        <game.Portrait {look} {name} />{name}
      </button>
    {/each}
  </div>
</section>

<style>
  div {
    --portrait: 40px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(30%, 5.25rem), 1fr));
    gap: 6px;
  }
  button {
    display: grid;
    justify-items: center;
    gap: 2px;
    padding: 6px 0 4px;
    font-size: 0.75rem;
  }
</style>
