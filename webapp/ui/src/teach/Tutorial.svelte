<!-- Fetches a game's tutorial and its board. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import type { Terms } from "../lobby/terms";
  import { api } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import { closeTutorial } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import Classroom from "./Classroom.svelte";

  let { terms }: { terms: Terms } = $props();

  // Once: the home screen's data is renewed while the tutorial runs.
  const id = untrack(() => terms.game);
  const ruleSet = untrack(() => terms.nearest_rule_set ?? "rulebook");

  onMount(() => onBack(closeTutorial));
</script>

{#await Promise.all([api.tutorial(id, ruleSet), loadGame(id)])}
  <Notice title={t("app-connecting")} busy />
{:then [{ steps }, game]}
  <Classroom {id} {steps} {game} />
{:catch}
  <Notice title={t("app-offline-title")} text={t("app-offline-text")}>
    <button class="button" onclick={closeTutorial}>{t("app-back")}</button>
  </Notice>
{/await}
