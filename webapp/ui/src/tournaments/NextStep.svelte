<!-- The foot of a tournament's screen: how this person stands in it, and what they can do next. -->
<script lang="ts">
  import { attempt } from "../platform/account.svelte";
  import { openTable, openTournament } from "../platform/route.svelte";
  import type { TournamentPage } from "../wire";
  import { t } from "../words/words.svelte";
  import { liveTableOf } from "./calling";
  import type { Weighty } from "./Confirm.svelte";
  import NewTournament from "./NewTournament.svelte";
  import { requests } from "./requests";
  import { isLive, type Tournament } from "./tournament.svelte";

  interface Props {
    tournament: Tournament;
    page: TournamentPage;
    onask: (action: Weighty) => void;
  }

  let { tournament, page, onask }: Props = $props();

  const { status, your_entry, you_host, takes_entries } = $derived(page);
  const table = $derived(liveTableOf(page));
  const next = $derived({ round: page.round + 1 });
  const mayStart = $derived(status === "open" && you_host);
  const wayIn = $derived.by(() => {
    if (!takes_entries || your_entry === "entered") return null;
    return status === "open" ? "enter" : your_entry ? "come-back" : "enter-late";
  });
  const remark = $derived.by(() => {
    if (!isLive(page) || table || mayStart) return null;
    if (your_entry !== "entered") return takes_entries ? your_entry : "too-late";
    if (status === "open") return page.starts_at ? "you-are-in" : "host-starts";
    return page.your_table ? null : "entered-late";
  });
  let planning = $state(false);

  // With too few there is nothing to confirm, and the server says why.
  const start = () => (page.people_needed ? tournament.act("start") : onask("start"));
  const again = () => attempt(async () => openTournament((await requests.again(page.code)).code));
</script>

{#if tournament.offline || remark || wayIn || mayStart || table || !isLive(page)}
  <footer class="column stack panel">
    {#if tournament.offline}
      <b role="status">{t("app-reconnecting")}</b>
    {:else if remark}
      <p role="status">{t(`app-tournament-${remark}`, next)}</p>
    {/if}
    {#if wayIn}
      <button class="button primary" disabled={tournament.busy} onclick={() => tournament.act("join")}>
        {t(`app-tournament-${wayIn}`, next)}
      </button>
    {:else if table}
      <button class="button primary" onclick={() => openTable(table)}>{t("app-tournament-to-table")}</button>
    {/if}
    {#if !isLive(page)}
      <div class="buttons">
        <button class="button" onclick={again}>{t("app-tournament-again")}</button>
        <button class="button" onclick={() => (planning = true)}>{t("app-tournament-new")}</button>
      </div>
    {/if}
    {#if mayStart}
      <button class="button primary" disabled={tournament.busy} onclick={start}>{t("app-start")}</button>
    {/if}
  </footer>
{/if}
{#if planning}<NewTournament like={page} after={page} onclose={() => (planning = false)} />{/if}

<style>
  footer {
    gap: 6px;
    padding: 10px 12px;
    border-radius: 20px 20px 0 0;
    box-shadow:
      0 var(--inset-bottom) 0 var(--surface),
      0 -4px 14px #0003;
    text-align: center;
  }
</style>
