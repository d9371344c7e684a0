<!-- Connects to one table, even before sign-in has answered, and says what is in the way of showing it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Lazy from "../kit/Lazy.svelte";
  import Notice from "../kit/Notice.svelte";
  import { account, refreshHome } from "../platform/account.svelte";
  import { onBack } from "../platform/bridge";
  import { goBackFrom, goHome, route } from "../platform/route.svelte";
  import OpenTutorial from "../teach/OpenTutorial.svelte";
  import { language, t } from "../words/words.svelte";
  import AtTable from "./AtTable.svelte";
  import {
    announceLatecomers,
    followRules,
    followSplit,
    followToRematch,
    mindLearner,
  } from "./comings.svelte";
  import NewTableButton from "./NewTableButton.svelte";
  import OutOfQueue from "./OutOfQueue.svelte";
  import { searchAt } from "./queue";
  import { acceptInvitation, comesLate, hasRoom, noteWatching } from "./seating";
  import type { Table } from "./table.svelte";
  import { Visit } from "./visit.svelte";

  let { code, invited }: { code: string; invited: boolean } = $props();

  const visit = untrack(() => new Visit(code));
  const { game, link } = $derived(visit);
  const table = $derived(account.home && visit.table);
  /** An invitation could not be taken up, and the person has not yet chosen what to do instead. */
  let isLate = $state(false);
  const search = untrack(() => searchAt(code));
  const isUnseated = $derived(link === "missing" || link === "forbidden" || table?.me === null);

  const back = () => goBackFrom(table?.snapshot);

  function watch() {
    isLate = false;
    noteWatching(code);
  }

  function arrive(arrived: Table) {
    isLate = comesLate(arrived);
    acceptInvitation(arrived);
  }

  $effect.pre(() => {
    if (table) untrack(() => invited && !search && arrive(table));
  });
  $effect(() => {
    if (!table) return;
    untrack(() => {
      mindLearner(visit, table);
      followRules(table);
      followToRematch(table);
      followSplit(table);
      announceLatecomers(table);
    });
  });
  // Sign-in usually names the game before the socket does.
  $effect(() => {
    const known = account.home?.tables.find((running) => running.code === code);
    if (known) visit.fetchGame(known.game);
  });

  onMount(() => onBack(back));
  onMount(() => async () => {
    await visit.end();
    if (!account.obstacle) void refreshHome();
  });
</script>

{#snippet home()}
  <button class="button" onclick={goHome}>{t("app-home")}</button>
{/snippet}

{#if !language()}
  <main class="screen sky" aria-busy="true"></main>
{:else if search && isUnseated}
  <OutOfQueue {search} onreturn={() => visit.knockAgain()} />
{:else if link === "forbidden"}
  <Lazy load={() => import("./Forbidden.svelte")} props={{ code }} ongiveup={goHome} />
{:else if link === "missing"}
  <Notice title={t("app-missing-title")} text={t("app-missing-text")}>{@render home()}</Notice>
{:else if visit.gameFailed}
  <!-- A new release may have replaced this build's files, and only a reload learns their names. -->
  <Notice title={t("app-offline-title")} text={t("app-offline-text")}>
    <button class="button primary" onclick={() => location.reload()}>{t("app-retry")}</button>
  </Notice>
{:else if !table || !game}
  {#if link === "reconnecting"}
    <Notice title={t("app-reconnecting")} text={t("app-offline-text")} busy>{@render home()}</Notice>
  {:else}
    <Notice title={t("app-connecting")} busy />
  {/if}
{:else if table.snapshot.status === "closed"}
  <Notice title={t("app-closed-title")} text={t("app-closed-text")}>
    {#if table.snapshot.tournament}
      <button class="button primary" onclick={back}>{t("app-standings")}</button>
    {:else if table.snapshot.retry_of}
      <button class="button primary" onclick={back}>{t("app-back-to-review")}</button>
    {:else}
      <NewTableButton {table} />
    {/if}
    {@render home()}
  </Notice>
{:else if table.snapshot.removed}
  <Notice title={t("app-removed-title")} text={t("app-removed-text")}>
    <NewTableButton {table} />
    {@render home()}
  </Notice>
{:else if route.tutorial}
  <OpenTutorial />
{:else if isLate && !table.me && !hasRoom(table)}
  <Lazy
    load={() => import("../guests/Late.svelte")}
    props={{ table, game, onwatch: watch }}
    words={["guests"]}
    ongiveup={watch}
  />
{:else}
  <AtTable {visit} {table} {game} />
{/if}
