<script lang="ts">
  import type { Game } from "../games/game";
  import Welcome from "../guests/Welcome.svelte";
  import { chooseComputers, computersFor } from "../home/computers.svelte";
  import LevelChoice, { type Level } from "../home/LevelChoice.svelte";
  import RuleSwitch from "../home/RuleSwitch.svelte";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { account, knowsNothingOf, letBotWrite, offerOf, offerToWrite } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { cameForNewTable, goHome } from "../platform/route.svelte";
  import Countdown from "../table/Countdown.svelte";
  import NewTableButton from "../table/NewTableButton.svelte";
  import { hasRoom, sitDown, standUp } from "../table/seating";
  import SeriesScore from "../table/SeriesScore.svelte";
  import type { Table } from "../table/table.svelte";
  import { ticker } from "../table/ticker.svelte";
  import { t } from "../words/words.svelte";
  import HostOptions from "./HostOptions.svelte";
  import Invite from "./Invite.svelte";
  import Looks from "./Looks.svelte";
  import OptionsInForce from "./OptionsInForce.svelte";
  import SeatLimit from "./SeatLimit.svelte";
  import Seats from "./Seats.svelte";
  import { hasRuleSets, type Options } from "./terms";

  let { table, game }: { table: Table; game: Game } = $props();

  const { players, options, rules_advice, min_seats, starts_at, anyone_starts_at } = $derived(table.snapshot);
  const offer = $derived(offerOf(table.snapshot.game)!);
  const clock = ticker(() => table);
  const kept = $derived(table.snapshot.kept_seats);
  const inCharge = $derived(table.isHost);
  const mayStart = $derived(inCharge || (anyone_starts_at !== null && clock.now >= anyone_starts_at));
  const missing = $derived(min_seats - players.length);
  const level = $derived(players.find(({ computer }) => computer)?.level ?? computersFor(offer).level);
  /** Friends may take hours to come, and then only the bot can call this person back. */
  const awaitsFriends = $derived(!!table.me && starts_at === null && !(table.isAlone && players.length > 1));
  /** A link has brought this person, and not the home screen, which would have told them what the game is. */
  const isGuest = $derived(starts_at === null && (!inCharge || cameForNewTable));
  let offeringComputers = $state(false);
  let planningTournament = $state(false);
  let configuring = $state(false);

  $effect(() => {
    if (awaitsFriends) offerToWrite();
  });

  function chooseLevel(level: Level) {
    chooseComputers(offer.id, { level });
    if (inCharge && players.some(({ computer }) => computer)) void table.send({ type: "configure", level });
  }

  const startWith = (fill_to: number) => table.send({ type: "start", fill_to, level, quick_if_alone: true });

  function start() {
    if (missing > 0) offeringComputers = true;
    else void startWith(0);
  }

  async function leave() {
    if (starts_at !== null) return goHome();
    const nothingToWatch = players.filter((player) => !player.computer).length === 1;
    if ((await standUp(table)) && nothingToWatch) goHome();
  }
</script>

{#snippet advice()}
  {#if rules_advice}<p data-rules-advice>{rules_advice}</p>{/if}
{/snippet}

<div class="scrolls stack">
  {#if isGuest && knowsNothingOf(offer.id)}<Welcome {table} />{/if}
  <Seats {table} {game} {inCharge} {level}>
    {#if starts_at !== null}<Countdown clock={table} until={starts_at} />{/if}
  </Seats>
  {#if inCharge}
    <section class="panel" aria-label={t("app-options")}>
      <div class="rules">
        {#if hasRuleSets(offer)}
          <RuleSwitch
            {offer}
            terms={table.snapshot}
            onchange={(change) => table.send({ type: "configure", ...change })}
          />
        {/if}
        <IconButton
          icon="sliders"
          label={t("app-options")}
          text={table.snapshot.rule_set === "custom" ? t("rule-set-custom") : undefined}
          onclick={() => (configuring = true)}
        />
      </div>
      {@render advice()}
    </section>
  {/if}
  {#each table.snapshot.removed_people ?? [] as { member, name } (member)}
    <button class="button" onclick={() => table.send({ type: "readmit", member })}>
      {t("app-readmit", { name })}
    </button>
  {/each}
  <SeatLimit {offer} options={options as Options} />
  {#if kept && clock.now < kept.until}
    <p class="panel search">
      {t("app-seats-kept", { count: kept.count })}
      <Countdown clock={table} until={kept.until} />
    </p>
  {/if}
  <SeriesScore {table} />
  {#if starts_at !== null}<p class="panel search">{t("app-searching")}</p>{/if}
  {#if table.me && starts_at === null && (account.home?.last_played || table.snapshot.series)}
    <Lazy load={() => import("../friends/Invited.svelte")} props={{ table }} words={["friends"]} />
  {/if}
  {#if hasRoom(table) && starts_at === null}
    <Invite
      text={t("app-invite-text", { game: t(`${offer.id}-name`) })}
      getLink={async () => (await api.link(table.code)).link}
      getQr={() => api.qr(table.code)}
      prepare={async () => (await api.prepareShare(table.code)).message_id}
    />
  {/if}
  {#if starts_at === null && (inCharge || !hasRoom(table))}
    <button class="button" onclick={() => (planningTournament = true)}>
      <Icon name="cup" />{t("app-hold-tournament")}
    </button>
  {/if}
  {#if awaitsFriends && account.unreachable}
    <button class="button" onclick={letBotWrite}>{t("app-let-bot-write")}</button>
  {/if}
  {#if !inCharge}
    <section class="panel stack">
      <h2>{t("app-options")}</h2>
      <OptionsInForce {table} />
      {@render advice()}
    </section>
  {/if}
  {#if table.me}<Looks {table} {game} now={clock.now} />{/if}
</div>

<footer class="buttons column">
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

{#if configuring && inCharge}
  <HostOptions {table} {offer} {level} onlevel={chooseLevel} onclose={() => (configuring = false)} />
{/if}

{#if planningTournament}
  {const onclose = () => (planningTournament = false)}
  <Lazy
    load={() => import("../tournaments/NewTournament.svelte")}
    props={{ like: table.snapshot, lobby: table.isAlone && inCharge ? table : undefined, onclose }}
    words={["tournaments"]}
    ongiveup={onclose}
  />
{/if}

{#if offeringComputers && missing > 0}
  <Sheet title={t("app-too-few")} onclose={() => (offeringComputers = false)}>
    <p>{t("app-too-few-text", { count: min_seats })}</p>
    <LevelChoice chosen={level} onchoose={chooseLevel} />
    <button class="button primary" onclick={() => startWith(min_seats)}>
      {t("app-fill-and-start", { count: missing })}
    </button>
  </Sheet>
{/if}

<style>
  .rules {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 4px;
  }
  .rules > :global(.buttons) {
    flex: auto;
  }
  [data-rules-advice] {
    padding-top: 6px;
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .search {
    text-align: center;
  }
  footer {
    align-items: center;
    padding: 10px 12px;
    border-radius: 20px 20px 0 0;
    background: var(--surface);
    box-shadow:
      0 var(--inset-bottom) 0 var(--surface),
      0 -4px 14px #0003;
    text-align: center;
  }
  footer > :global(.primary) {
    flex-grow: 2;
  }
</style>
