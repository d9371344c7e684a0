<!-- The real board just before a decision, as this person saw it. It points at the best move. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { hush } from "../kit/feedback";
  import IconButton from "../kit/IconButton.svelte";
  import { followMood, onBack } from "../platform/bridge";
  import Playing from "../table/Playing.svelte";
  import { Table } from "../table/table.svelte";
  import type { ReviewMoment } from "../wire";
  import { t } from "../words/words.svelte";
  import Moves from "./Moves.svelte";

  interface Props {
    moment: ReviewMoment;
    game: Game;
    busy: boolean;
    onretry: () => void;
    onclose: () => void;
  }

  let { moment, game, busy, onretry, onclose }: Props = $props();

  const { snapshot, best } = untrack(() => moment);
  const table = new Table("", snapshot, async () => ({
    type: "error",
    id: null,
    code: "wrong_status",
    message: t("app-review-only-looking"),
    reason: null,
  }));
  table.suggested = best;

  onMount(hush);
  onMount(() => onBack(onclose));
</script>

<main class="screen" data-screen="moment" data-mood={snapshot.game} {@attach followMood}>
  <header class="column">
    <IconButton icon="back" label={t("app-back")} onclick={onclose} />
    <h1 class="unseen">{t("app-review-title")}</h1>
    <Moves {moment} />
  </header>
  <Playing {table} {game} />
  <footer class="column">
    <p><b>{t("app-round", { round: moment.round })}.</b> {moment.why ?? ""}</p>
    <button class="button primary" disabled={busy} onclick={onretry}>{t("app-review-retry")}</button>
  </footer>
</main>

<style>
  header,
  footer {
    z-index: 1;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    padding-right: 6px;
    background: var(--surface);
    font-size: clamp(0.75rem, 1.8vh, 0.9375rem);
    line-height: 1.15;
  }
  footer {
    grid-template-columns: 1fr 7.5em;
    gap: 6px;
    padding: 4px 8px;
  }
  /* The coach's words take their room. */
  main :global([data-prompt]) {
    display: none;
  }
  :global([data-large-text]) footer {
    grid-template-columns: minmax(0, 1fr);
  }
  :global([data-large-text]) main > :global(.live.column) {
    flex: 1 0 auto;
    min-height: 480px;
  }
</style>
