<!-- The choice of a colour or a character. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  const LOOKS = [0, 1, 2, 3, 4, 5];

  let { table, game }: { table: Table; game: Game } = $props();

  const id = $derived(table.snapshot.game);
  // A computer gives its look up to a person.
  const isTaken = (look: number) =>
    look !== table.me?.look &&
    table.snapshot.players.some((player) => player.look === look && !player.computer);
</script>

<section class="panel stack">
  <h2>{t(`app-${id}-your-look`)}</h2>
  <div>
    {#each LOOKS as look (look)}
      {const name = $derived(t(`${id}-look-${look}`))}
      <button
        class="option"
        aria-pressed={look === table.me?.look}
        aria-disabled={isTaken(look)}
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
    grid-template-columns: repeat(3, 1fr);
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
