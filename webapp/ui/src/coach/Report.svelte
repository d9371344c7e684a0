<!-- The verdict, the chances and the marked decisions. Each of those opens on the real table. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import { attempt } from "../platform/account.svelte";
  import { followMood } from "../platform/bridge";
  import { closeReview, openTable } from "../platform/route.svelte";
  import type { GameReview, ReviewMoment } from "../wire";
  import { t } from "../words/words.svelte";
  import Chances from "./Chances.svelte";
  import Moves from "./Moves.svelte";
  import Position from "./Position.svelte";
  import { retryFrom } from "./requests";

  let { code, review, game }: { code: string; review: GameReview; game: Game } = $props();

  let shown = $state.raw<ReviewMoment | null>(null);
  let busy = $state(false);

  async function retry({ move }: ReviewMoment) {
    if (busy) return;
    busy = true;
    await attempt(async () => openTable((await retryFrom(code, move)).code));
    busy = false;
  }

  async function backToList({ move }: ReviewMoment) {
    shown = null;
    await tick();
    document.querySelector<HTMLElement>(`[data-moment="${move}"] button`)?.focus();
  }
</script>

{#if shown}
  <Position moment={shown} {game} {busy} onretry={() => retry(shown!)} onclose={() => backToList(shown!)} />
{:else}
  <main class="screen" data-screen="review" data-mood={review.game} {@attach followMood}>
    <header class="column">
      <IconButton icon="back" label={t("app-back")} onclick={closeReview} />
      <h1>{t("app-review-title")}</h1>
    </header>
    <div class="scrolls stack">
      <section class="panel stack">
        <h2 data-verdict>{review.verdict}</h2>
        {#if review.chances.length}<Chances {review} />{/if}
      </section>
      {#each review.moments as moment (moment.move)}
        <section class="panel stack" data-moment={moment.move}>
          <h3>
            <Icon name={moment.is_mistake ? "hint" : "star"} filled={!moment.is_mistake} />
            {t(moment.is_mistake ? "app-review-mistake" : "app-review-best", { round: moment.round })}
          </h3>
          <div>
            <p class="muted" style:text-align="end" aria-hidden="true">{t("app-review-chance")}</p>
            <Moves {moment} />
          </div>
          {#if moment.why}<p>{moment.why}</p>{/if}
          <div class="buttons">
            <button class="button" onclick={() => (shown = moment)}>{t("app-review-show")}</button>
            <button class="button primary" disabled={busy} onclick={() => retry(moment)}>
              {t("app-review-retry")}
            </button>
          </div>
        </section>
      {/each}
      <p class="panel muted">
        {t("app-review-how")}
        {#if review.not_yours.length}{t("app-review-not-yours")}{/if}
      </p>
    </div>
  </main>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
  }
</style>
