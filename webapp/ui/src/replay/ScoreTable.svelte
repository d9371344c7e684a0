<!-- The chart for somebody who cannot see it: the scores after each round. -->
<script lang="ts">
  import { t } from "../words/words.svelte";
  import type { Playback } from "./playback.svelte";

  let { playback }: { playback: Playback } = $props();

  const { replay, roundStarts, last } = $derived(playback);
  // The move that ends a round also begins the next.
  const roundEnds = $derived([...roundStarts.slice(1), last]);
</script>

<div class="unseen">
  <table>
    <caption>{t("app-replay-chart")}</caption>
    <thead>
      <tr>
        <td></td>
        {#each replay.end.players as { name }, seat (seat)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each roundEnds as end, index (index)}
        <tr>
          <th scope="row">{t("app-round", { round: index + 1 })}</th>
          {#each replay.steps[end].scores as score, seat (seat)}<td>{score}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
