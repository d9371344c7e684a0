<!-- Waits for the coach's review, and says what is in the way of showing it. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from "svelte";
  import { loadGame } from "../games/game";
  import Notice from "../kit/Notice.svelte";
  import { explainFailure } from "../platform/account.svelte";
  import { ApiError } from "../platform/api";
  import { onBack } from "../platform/bridge";
  import { closeReview } from "../platform/route.svelte";
  import type { ReviewWait } from "../wire";
  import { t } from "../words/words.svelte";
  import Report from "./Report.svelte";
  import { fetchReview } from "./requests";

  const props: { code: string } = $props();
  const code = untrack(() => props.code);

  let isOpen = true;
  let wait = $state.raw<ReviewWait | null>(null);
  const waitText = $derived.by(() => {
    if (!wait?.minutes) return t("app-review-waiting-text");
    return t(wait.will_send ? "app-review-will-come" : "app-review-waiting-long", { minutes: wait.minutes });
  });
  let loading = $state.raw(load());

  async function load() {
    const review = await fetchReview(code, { isWatching: () => isOpen, onwait: (now) => (wait = now) });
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
  <Notice title={t("app-review-waiting")} text={waitText} busy>
    {@render ways(false)}
  </Notice>
{:then made}
  {#if made}
    <Report {code} {...made} />
  {/if}
{:catch error}
  {const status = $derived(error instanceof ApiError ? error.status : 0)}
  <Notice title={t("app-review-none")} text={status === 404 ? t("app-review-gone") : explainFailure(error)}>
    {@render ways(![403, 404, 409].includes(status))}
  </Notice>
{/await}
