<!-- Names the champion. The picture is an extra: the words do without it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Confetti from "../table/Confetti.svelte";
  import type { Clock } from "../table/ticker.svelte";
  import type { TournamentPage } from "../wire";
  import { t } from "../words/words.svelte";
  import Progress from "./Progress.svelte";
  import { requests } from "./requests";

  let { page, clock }: { page: TournamentPage; clock: Clock } = $props();

  let picture = $state("");

  onMount(() => {
    requests.picture(page.code).then(
      (jpeg) => (picture = URL.createObjectURL(jpeg)),
      () => {},
    );
    return () => URL.revokeObjectURL(picture);
  });
</script>

<div role="heading" aria-level="2" tabindex="-1" data-prompt><Progress {page} {clock} /></div>
{#if picture}<img src={picture} alt={t("app-tournament-picture")} onerror={() => (picture = "")} />{/if}
{#if page.standings.some(({ you, place }) => you && place === 1)}<Confetti />{/if}

<style>
  div {
    font: 800 1.25rem/1.15 var(--display);
    text-align: center;
  }
  :global([data-large-text]) div {
    font-size: 0.9375rem;
  }
  img {
    justify-self: center;
    width: min(100%, 44vh);
    border-radius: var(--radius);
  }
</style>
