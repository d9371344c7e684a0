<script lang="ts">
  import Blocked from "./Blocked.svelte";
  import Lazy from "./kit/Lazy.svelte";
  import Toast from "./kit/Toast.svelte";
  import { account, signIn } from "./platform/account.svelte";
  import { launch } from "./platform/bridge";
  import {
    closeReplay,
    closeReview,
    goHome,
    replayedTable,
    reviewedTable,
    route,
    shownDaily,
    shownTournament,
  } from "./platform/route.svelte";
  import TableScreen from "./table/TableScreen.svelte";
  import OpenTutorial from "./teach/OpenTutorial.svelte";
  import { language } from "./words/words.svelte";

  const loadHome = () => import("./home/Home.svelte");
  const loadReplay = () => import("./replay/ReplayScreen.svelte");
  const replayed = $derived(replayedTable());
  const reviewed = $derived(reviewedTable());
  const daily = $derived(shownDaily());
  const tournament = $derived(shownTournament());

  void signIn();
  if (launch.initData && replayedTable() !== null) loadReplay().catch(() => {});
  if (launch.initData && !route.table) loadHome().catch(() => {});
</script>

{#if account.obstacle}
  {#if language()}<Blocked obstacle={account.obstacle} />{/if}
{:else if replayed !== null}
  {#if account.home}
    {#key replayed}<Lazy
        load={loadReplay}
        props={{ code: replayed }}
        words={["replay", "results"]}
        ongiveup={closeReplay}
      />{/key}
  {/if}
{:else if reviewed !== null}
  {#if account.home}
    {#key reviewed}<Lazy
        load={() => import("./coach/ReviewScreen.svelte")}
        props={{ code: reviewed }}
        words={["coach"]}
        ongiveup={closeReview}
      />{/key}
  {/if}
{:else if daily !== null}
  {#if account.home}
    {#key daily}<Lazy
        load={() => import("./daily/DailyScreen.svelte")}
        props={{ game: daily }}
        words={["daily"]}
        ongiveup={goHome}
      />{/key}
  {/if}
{:else if tournament !== null}
  {#if account.home}
    {#key tournament}<Lazy
        load={() => import("./tournaments/TournamentScreen.svelte")}
        props={{ code: tournament }}
        words={["tournaments", "guests"]}
        ongiveup={goHome}
      />{/key}
  {/if}
{:else if route.newTableOf !== null}
  {#if account.home}<Lazy
      load={() => import("./home/TableByLink.svelte")}
      props={{}}
      ongiveup={() => location.reload()}
    />{/if}
{:else if route.table}
  {#if account.home || launch.looksFresh}
    {#key route.table}
      <TableScreen code={route.table} invited={route.invited} />
    {/key}
  {/if}
{:else if route.tutorial}
  <OpenTutorial />
{:else if account.home}
  <Lazy load={loadHome} props={{ home: account.home }} ongiveup={() => location.reload()} />
{/if}
{#if !account.obstacle && !account.erased}
  {#each account.home?.tournaments ?? [] as { code } (code)}
    <Lazy load={() => import("./tournaments/Follower.svelte")} props={{ code }} />
  {/each}
{/if}
<Toast />
