<!-- How a person did at a day's deal, among all and in their groups, and when the next one comes. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Icon from "../kit/Icon.svelte";
  import Switch from "../kit/Switch.svelte";
  import { toast } from "../kit/toasts.svelte";
  import {
    account,
    explainFailure,
    letBotWrite,
    offerOf,
    refreshHome,
    setDailyReminder,
  } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { openDaily } from "../platform/route.svelte";
  import type { Daily } from "../wire";
  import { t } from "../words/words.svelte";
  import { timeOfNextDeal } from "./days";

  let { game, day }: { game: string; day: string } = $props();

  let daily = $state.raw<Daily | null>(null);
  let failure = $state("");
  const reminds = $derived(!!account.home?.daily_reminder);
  const isPast = $derived(day < (offerOf(game)?.daily?.day ?? day));
  const outMark = (isOut?: boolean) => (isOut ? ` (${t("app-daily-out")})` : "");

  async function load() {
    failure = "";
    try {
      daily = await api.daily(game, day);
      void refreshHome();
    } catch (error) {
      failure = explainFailure(error);
    }
  }

  async function toggleReminder() {
    if (reminds) return setDailyReminder(false);
    if (account.unreachable) await letBotWrite();
    if (account.unreachable) toast(t("app-daily-cannot-remind"));
    else await setDailyReminder(true);
  }

  onMount(load);
</script>

<section class="panel stack" aria-label={t("app-daily")} aria-busy={!daily && !failure}>
  {#if failure}
    <p>{failure}</p>
    <button class="button" onclick={load}>{t("app-retry")}</button>
  {:else if daily && daily.place === null}
    <p>{t("app-daily-no-score")}</p>
  {:else}
    <dl class="buttons">
      <div>
        <dt class="muted">{t("app-daily-score")}{outMark(daily?.out)}</dt>
        <dd>{daily?.score ?? "…"}</dd>
      </div>
      <div>
        <dt class="muted">{t("app-daily-among-all")}</dt>
        <dd>{daily?.place ? t("app-daily-rank", { place: daily.place, of: daily.of }) : "…"}</dd>
      </div>
      <div>
        <dt class="muted">{t("app-daily-streak")}</dt>
        <dd><Icon name="flame" filled />{daily?.streak ?? "…"}</dd>
      </div>
    </dl>
  {/if}
  {#each daily?.groups ?? [] as { title, place, of, rows }, index (index)}
    <table>
      <caption><bdi>{title}</bdi> · {t("app-daily-rank", { place, of })}</caption>
      <tbody>
        {#each rows as row, line (line)}
          <tr class={{ own: row.you }}>
            <td>{row.place}</td><th scope="row"><bdi>{row.name}</bdi></th><td>
              {row.score}{outMark(row.out)}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
  {#if isPast}
    <button class="button" onclick={() => openDaily(game)}>{t("app-daily-next-ready")}</button>
  {:else}
    <p class="muted">{t("app-daily-next", { time: timeOfNextDeal(day) })}</p>
  {/if}
  <p class="muted">{t("app-daily-streak-how")}</p>
  <Switch on={reminds} onclick={toggleReminder}>{t("app-daily-remind")}</Switch>
</section>

<style>
  section {
    flex: none;
    gap: 8px;
    text-align: center;
  }
  dl > div {
    flex: auto;
  }
  dd {
    --icon: 0.9em;
    color: var(--accent);
    font: 800 clamp(1.25rem, 6vw, 1.625rem) var(--display);
  }
  table {
    border-spacing: 0;
    overflow-wrap: anywhere;
  }
  caption {
    font-weight: 800;
  }
  th {
    width: 100%;
    font-weight: inherit;
    text-align: start;
  }
  td {
    padding: 3px 8px;
    white-space: nowrap;
  }
  .own {
    background: var(--attention);
    font-weight: 800;
  }
</style>
