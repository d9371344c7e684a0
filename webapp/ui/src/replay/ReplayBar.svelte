<!-- The top of a replay: the round, which can be changed, and the ways to take the game elsewhere. -->
<script lang="ts">
  import type { Game } from "../games/game";
  import Icon from "../kit/Icon.svelte";
  import IconButton from "../kit/IconButton.svelte";
  import { attempt } from "../platform/account.svelte";
  import { api } from "../platform/api";
  import { download, share } from "../platform/bridge";
  import { closeReplay } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import type { Playback } from "./playback.svelte";

  let { playback, game }: { playback: Playback; game: Game } = $props();

  const { replay, table } = $derived(playback);
  const name = $derived(t(`${replay.end.game}-name`));
  const { rounds } = $derived(game.progress(table.view));

  const shareLink = () => share(replay.link, t("app-replay-share-text", { game: name }));
  const downloadRecord = () => attempt(async () => download(await api.recordFile(table.code)));
</script>

<header class="column">
  <IconButton icon="back" label={t("app-back")} onclick={closeReplay} />
  <div>
    <h1 class="one-line">
      {t("app-replay")} · {t(`rule-set-${replay.end.rule_set}`)}<span class="unseen">: {name}</span>
    </h1>
    <p aria-hidden="true">{t("app-round-of", { round: playback.round, rounds })}<Icon name="down" /></p>
    <select
      aria-label={t("app-replay-go-to-round")}
      value={playback.round}
      onfocus={() => playback.pause()}
      onchange={({ currentTarget }) => playback.goToRound(Number(currentTarget.value))}
    >
      {#each playback.roundStarts, index (index)}
        <option value={index + 1}>{t("app-round", { round: index + 1 })}</option>
      {/each}
    </select>
    <i></i>
  </div>
  <IconButton icon="download" label={t("app-replay-download")} onclick={downloadRecord} />
  <IconButton icon="share" label={t("app-replay-share")} onclick={shareLink} />
</header>

<style>
  header {
    --column: 760px;
    display: flex;
    flex: none;
    align-items: center;
    height: var(--touch);
  }
  div {
    position: relative;
    display: grid;
    align-content: center;
    min-width: 0;
    height: 100%;
    margin-right: auto;
    padding: 0 4px;
  }
  h1 {
    font-size: 0.75rem;
    font-weight: 600;
  }
  p {
    --icon: 16px;
    display: flex;
    align-items: center;
    gap: 4px;
    font: 800 clamp(0.9375rem, 4.4vw, 1.125rem) / 1.15 var(--display);
    white-space: nowrap;
  }
  /* The phone's own picker opens from under the title. */
  select,
  i {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  select {
    /* iOS zooms in on a smaller field. */
    font-size: 1rem;
    opacity: 0;
    cursor: pointer;
  }
  i {
    border-radius: 8px;
    pointer-events: none;
  }
  select:focus-visible + i {
    outline: 2px solid var(--text);
    outline-offset: -2px;
  }
  :global([data-large-text]) header {
    flex-wrap: wrap;
    height: auto;
  }
  :global([data-large-text]) div {
    flex-basis: 100%;
    order: 1;
    height: auto;
  }
  :global([data-large-text]) :is(h1, p) {
    white-space: normal;
  }
</style>
