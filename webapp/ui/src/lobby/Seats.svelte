<!-- The table of a lobby, with who has sat down round it and the seats that are still free. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Game } from "../games/game";
  import type { Level } from "../home/LevelChoice.svelte";
  import Emblem from "../kit/Emblem.svelte";
  import Icon from "../kit/Icon.svelte";
  import PlayerName from "../table/PlayerName.svelte";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    table: Table;
    game: Game;
    inCharge: boolean;
    /** Of the next computer to be added. */
    level: Level;
    /** What lies on the table. */
    children: Snippet;
  }

  let { table, game, inCharge, level, children }: Props = $props();

  const { players, you, host, max_seats, starts_at, learning = [] } = $derived(table.snapshot);

  /** Clockwise, with this person at the bottom. The ring is squared off to leave the middle free. */
  function position(seat: number): string {
    const angle = (2 * Math.PI * (seat - (you ?? 0))) / max_seats;
    const across = Math.max(-1, Math.min(1, Math.sin(angle) * 1.2));
    return `left:${50 - 35 * across}%;top:${50 + 37 * Math.cos(angle)}%`;
  }

  function role(seat: number): string {
    const { level } = players[seat];
    if (level) return t(`level-${level}`);
    if (learning.includes(seat)) return t("app-learning");
    return seat === host ? t("app-host") : "";
  }
</script>

<section>
  <div class="table">
    <Emblem busy={starts_at !== null} />
    <h2 tabindex="-1" data-prompt>{t("app-players", { count: players.length, max: max_seats })}</h2>
    {@render children()}
  </div>
  <ul>
    {#each { length: max_seats }, seat (seat)}
      {const player = $derived(players[seat])}
      <li style={position(seat)} aria-hidden={!player && !(inCharge && seat === players.length)}>
        {#if player}
          {#key player.look}
            <span class="face" data-seat={seat}><game.Portrait look={player.look} name={player.name} /></span>
          {/key}
          <span class={["plate narrow", { learning: learning.includes(seat) }]}>
            <PlayerName {table} {seat} /><small class="one-line">{role(seat)}</small>
          </span>
          {#if inCharge && seat !== you}
            <button
              class="remove"
              aria-label={t("app-remove", { name: player.name })}
              onclick={() => table.send({ type: "remove", look: player.look })}
            >
              <Icon name="close" />
            </button>
          {/if}
        {:else if inCharge && seat === players.length}
          <button class="add" onclick={() => table.send({ type: "add_computer", level })}>
            <span class="free"><Icon name="plus" /></span>
            <span class="plate">{t("app-add-computer")}</span>
          </button>
        {:else}
          <span class="free"></span>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    --portrait: clamp(48px, 7.5vh, 64px);
    position: relative;
    height: clamp(310px, 46vh, 400px);
  }
  .table {
    --emblem: clamp(64px, 10vh, 96px);
    position: absolute;
    inset: 11% 11% 17%;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    border: 9px solid #b57a48;
    border-radius: 50%;
    background: radial-gradient(#8a5632 20%, #66391f);
    box-shadow:
      inset 0 3px 8px #0004,
      0 7px 0 #6b3f22,
      0 16px 22px #0004;
    text-align: center;
  }
  h2 {
    color: var(--paper);
    font-size: clamp(0.875rem, 4vmin, 1.125rem);
  }
  li,
  .add {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  li {
    position: absolute;
    width: 30%;
    margin: calc(var(--portrait) / -2 - 12px) 0 0 -15%;
  }
  .face {
    display: grid;
    animation: pop 0.35s;
  }
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    max-width: 100%;
    margin-top: -4px;
    padding: 2px 4px;
    border-radius: 10px;
    background: var(--surface);
    box-shadow: 0 2px 0 #0003;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .learning {
    background: var(--attention);
  }
  .plate :global(.name) {
    justify-content: center;
  }
  small {
    color: var(--muted);
    font-size: 0.75rem;
  }
  .free {
    --icon: 24px;
    display: grid;
    place-items: center;
    width: var(--portrait);
    height: var(--portrait);
    border: 2px dashed var(--muted);
    border-radius: 50%;
    background: var(--sunken);
  }
  .add {
    min-height: var(--touch);
  }
  .add .free {
    border-color: var(--accent);
    color: var(--accent);
  }
  .remove {
    --icon: 22px;
    position: absolute;
    top: -12px;
    left: calc(50% + 2px);
    width: var(--touch);
    height: var(--touch);
  }
  .remove :global(svg) {
    padding: 4px;
    border-radius: 50%;
    background: var(--text);
    color: var(--page);
  }
  @media (orientation: landscape) and (max-height: 520px) {
    section {
      --portrait: 40px;
      height: 206px;
      margin-bottom: 14px;
    }
    .table > :global(svg) {
      display: none;
    }
  }
  /* Large names do not fit round a table, so they stand in a list. */
  :global([data-large-text]) section {
    height: auto;
  }
  :global([data-large-text]) .table {
    position: static;
    padding: 12px;
    border-radius: 28px;
  }
  :global([data-large-text]) :is(li, .add) {
    position: static;
    display: flex;
    align-items: center;
    gap: 8px;
    width: auto;
    margin: 12px 0 0;
  }
  :global([data-large-text]) li[aria-hidden="true"] {
    display: none;
  }
  :global([data-large-text]) .plate {
    flex: 1;
    padding: 6px;
  }
  :global([data-large-text]) :is(.remove, .free) {
    position: static;
    flex: none;
  }
</style>
