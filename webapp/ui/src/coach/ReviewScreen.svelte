<!-- Waits for the coach's review, and says what is in the way of showing it. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import { explainFailure } from "../platform/account.svelte";
  import { ApiError } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import { closeReview } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import Report from "./Report.svelte";
  import { fetchReview } from "./requests";

  const props: { code: string } = $props();
  const code = untrack(() => props.code);

  let isOpen = true;
  let loading = $state.raw(load());

  async function load() {
    const review = await fetchReview(code, () => isOpen);
    return review && { review, game: await loadGame(review.game) };
  }

  onMount(() => onBack(closeReview));
  onDestroy(() => (isOpen = false));
</script>

{#snippet ways(mayHelp: boolean)}
  {#if mayHelp}
    <button class="button primary" onclick={() => (loading = load())}>{t("app-retry")}</button>
  {/if}
  <button class="button" onclick={closeReview}>{t("app-back")}</button>
{/snippet}

{#await loading}
  <Notice title={t("app-review-waiting")} text={t("app-review-waiting-text")} busy>
    {@render ways(false)}
  </Notice>
{:then made}
  {#if made}
    <Report {code} {...made} />
  {:else}
    <Notice title={t("app-review-waiting")} text={t("app-review-waiting-long")}>{@render ways(true)}</Notice>
  {/if}
{:catch error}
  {const status = $derived(error instanceof ApiError ? error.status : 0)}
  <Notice title={t("app-review-none")} text={status === 404 ? t("app-review-gone") : explainFailure(error)}>
    {@render ways(![403, 404, 409].includes(status))}
  </Notice>
{/await}
