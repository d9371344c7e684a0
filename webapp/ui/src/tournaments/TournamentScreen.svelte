<!-- Follows one tournament, and says what is in the way of showing it. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import Notice from "../kit/Notice.svelte";
  import { account, refreshHome } from "../platform/account.svelte";
  import { onBack } from "../platform/bridge";
  import { goHome, route } from "../platform/route.svelte";
  import OpenTutorial from "../teach/OpenTutorial.svelte";
  import { t } from "../words/words.svelte";
  import Hall from "./Hall.svelte";
  import { followTournament } from "./tournament.svelte";

  let { code }: { code: string } = $props();

  const tournament = followTournament(
    untrack(() => code),
    { closely: true },
  );

  onMount(() => onBack(goHome));
  onMount(() => () => account.obstacle || refreshHome());
</script>

{#snippet home()}
  <button class="button" onclick={goHome}>{t("app-home")}</button>
{/snippet}

{#if tournament.missing}
  <Notice title={t("app-tournament-missing-title")} text={t("app-tournament-missing-text")}>
    {@render home()}
  </Notice>
{:else if route.tutorial}
  <OpenTutorial />
{:else if tournament.page}
  <Hall {tournament} page={tournament.page} />
{:else if tournament.offline}
  <Notice title={t("app-reconnecting")} text={t("app-offline-text")} busy>{@render home()}</Notice>
{:else}
  <Notice title={t("app-tournament-opening")} busy />
{/if}
