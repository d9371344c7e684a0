<!-- Who sits in a lobby. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import LevelChoice, { type Level } from "../home/LevelChoice.svelte";
  import Icon from "../kit/Icon.svelte";
  import PlayerName from "../table/PlayerName.svelte";
  import { hasRoom } from "../table/seating";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  let { table, game, inCharge }: { table: Table; game: Game; inCharge: boolean } = $props();

  const { players, you, host, max_seats, starts_at } = $derived(table.snapshot);
  let level = $state<Level>("normal");
  let tuning = $state(false);

  function describe(seat: number): string {
    const { look, level } = players[seat];
    const role = level ? t(`level-${level}`) : seat === host && starts_at === null && t("app-host");
    return [t(`${table.snapshot.game}-look-${look}`), role].filter(Boolean).join(" · ");
  }
</script>

<section class="panel stack">
  <h2>{t("app-players", { count: players.length, max: max_seats })}</h2>
  <ul>
    {#each players as { look, name }, seat (look)}
      <li>
        <game.Portrait {look} {name} />
        <span class="who">
          <PlayerName {table} {seat} /><span class="muted one-line">{describe(seat)}</span>
        </span>
        {#if inCharge && seat !== you}
          <button
            class="button plain"
            aria-label={t("app-remove", { name })}
            onclick={() => table.send({ type: "remove", look })}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if inCharge && hasRoom(table)}
    <div class="buttons">
      <button class="button" onclick={() => table.send({ type: "add_computer", level })}>
        <Icon name="plus" />{t("app-add-computer")}
      </button>
      <button
        class="button plain"
        aria-label={t("app-level")}
        aria-expanded={tuning}
        onclick={() => (tuning = !tuning)}
      >
        <Icon name="sliders" />
      </button>
    </div>
    {#if tuning}<LevelChoice chosen={level} onchoose={(chosen) => (level = chosen)} />{/if}
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 46px;
  }
  .who {
    display: grid;
    flex: 1;
  }
</style>
