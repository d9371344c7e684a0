<!-- Fetches a game's tutorial and its board. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import { api } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import { goHome } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import Classroom from "./Classroom.svelte";

  let { id }: { id: string } = $props();

  onMount(() => onBack(goHome));
</script>

{#await Promise.all([api.tutorial(id), loadGame(id)])}
  <Notice title={t("app-connecting")} busy />
{:then [{ steps }, game]}
  <Classroom {id} {steps} {game} />
{:catch}
  <Notice title={t("app-offline-title")} text={t("app-offline-text")}>
    <button class="button" onclick={goHome}>{t("app-home")}</button>
  </Notice>
{/await}
