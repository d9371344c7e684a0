<script lang="ts">
  import type { Game } from "../games/game";
  import GameOptions from "../home/GameOptions.svelte";
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { account } from "../platform/account.svelte";
  import { goHome } from "../platform/route.svelte";
  import Countdown from "../table/Countdown.svelte";
  import NewTableButton from "../table/NewTableButton.svelte";
  import { hasRoom, sitDown, standUp } from "../table/seating";
  import type { Table } from "../table/table.svelte";
  import { ticker } from "../table/ticker.svelte";
  import type { GameOffer } from "../wire";
  import { duration, t } from "../words/words.svelte";
  import Invite from "./Invite.svelte";
  import Looks from "./Looks.svelte";
  import OptionsInForce from "./OptionsInForce.svelte";
  import Seats from "./Seats.svelte";

  const DEFAULT_PACE = 60;

  let { table, game }: { table: Table; game: Game } = $props();

  const { players, options, turn_seconds, min_seats, starts_at, anyone_starts_at } = $derived(table.snapshot);
  const offer = $derived(account.home?.games.find(({ id }) => id === table.snapshot.game));
  const clock = ticker(() => table);
  // Strangers at a public table have no host.
  const inCharge = $derived(table.isHost && starts_at === null);
  const mayStart = $derived(inCharge || (anyone_starts_at !== null && clock.now >= anyone_starts_at));
  const missing = $derived(min_seats - players.length);
  let offeringComputers = $state(false);

  function start() {
    if (missing > 0) offeringComputers = true;
    else void table.send({ type: "start" });
  }

  async function leave() {
    const nothingToWatch = starts_at !== null || players.filter((player) => !player.computer).length === 1;
    if ((await standUp(table)) && nothingToWatch) goHome();
  }
</script>

<div class="scrolls stack">
  {#if starts_at !== null}
    <p class="panel search">{t("app-searching")}<Countdown {table} until={starts_at} /></p>
  {/if}
  <Seats {table} {game} {inCharge} />
  {#if hasRoom(table) && starts_at === null}<Invite code={table.code} game={table.snapshot.game} />{/if}
  <section class="panel stack">
    <h2>{t("app-options")}</h2>
    {#if inCharge && offer && account.home}
      <GameOptions
        {offer}
        chosen={options as GameOffer["options"]}
        onchange={(options) => table.send({ type: "configure", options })}
      />
      <Choice
        label={t("app-pace")}
        items={account.home.paces.map((value) => ({ value, name: duration(value) }))}
        chosen={turn_seconds ?? DEFAULT_PACE}
        onchoose={(pace) =>
          table.send({ type: "configure", turn_seconds: pace === DEFAULT_PACE ? null : pace })}
      />
    {:else}
      <OptionsInForce {table} />
    {/if}
  </section>
  {#if table.me}<Looks {table} {game} />{/if}
</div>

<footer class="buttons">
  {#if table.me}
    <button class="button" onclick={leave}>{t("app-stand-up")}</button>
    {#if mayStart}
      <button class="button primary" onclick={start}>{t("app-start")}</button>
    {:else if starts_at === null}
      <p class="muted" role="status">{t("app-host-starts")}</p>
    {/if}
  {:else if hasRoom(table)}
    <button class="button primary" onclick={() => sitDown(table)}>{t("app-join")}</button>
  {:else}
    <NewTableButton {table} />
  {/if}
</footer>

{#if offeringComputers && missing > 0}
  <Sheet title={t("app-too-few")} onclose={() => (offeringComputers = false)}>
    <p>{t("app-too-few-text", { count: min_seats })}</p>
    <button class="button primary" onclick={() => table.send({ type: "start", fill_to: min_seats })}>
      {t("app-fill-and-start", { count: missing })}
    </button>
  </Sheet>
{/if}

<style>
  .search {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  footer {
    align-items: center;
    padding: 8px 12px;
    border-top: 1px solid var(--line);
    text-align: center;
  }
</style>
