<!-- The real board, with a tutor in place of the top bar. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { startAsChosen, starting } from "../home/starting.svelte";
  import { cue } from "../kit/feedback";
  import { keepFocus } from "../kit/focus";
  import Sheet from "../kit/Sheet.svelte";
  import { markLearned } from "../platform/account.svelte";
  import { followMood } from "../platform/bridge";
  import { closeTutorial, noteStep, route, shownDaily, shownTournament } from "../platform/route.svelte";
  import Confetti from "../table/Confetti.svelte";
  import Playing from "../table/Playing.svelte";
  import type { TutorialStep } from "../wire";
  import { t } from "../words/words.svelte";
  import Tutor from "./Tutor.svelte";
  import { Course } from "./course.svelte";

  let { id, steps, game }: { id: string; steps: TutorialStep[]; game: Game } = $props();

  const course = untrack(() => new Course(steps, route.step));
  const { table } = course;
  onDestroy(() => course.stop());

  $effect(() => {
    const { index } = course;
    untrack(() => noteStep(index));
  });
  $effect(() => {
    if (!course.finished) return;
    untrack(() => {
      markLearned(id);
      cue("win");
    });
  });

  const playNow = () => startAsChosen(id, { ladder: true });
</script>

<main
  class="screen"
  data-screen="tutorial"
  data-mood={id}
  data-step={course.index}
  {@attach followMood}
  {@attach keepFocus}
>
  <Tutor {course} {game} />
  <Playing {table} {game} />
  {#if course.finished}
    <Confetti />
    <Sheet title={t("app-tutorial-done")} onclose={closeTutorial}>
      <p>{t("app-tutorial-done-text")}</p>
      {#if route.table}
        <button class="button primary" onclick={closeTutorial}>
          {t(shownTournament() || shownDaily() ? "app-back" : "app-back-to-table")}
        </button>
      {:else}
        <button class="button primary" disabled={starting.busy} onclick={playNow}>{t("app-play-now")}</button>
        <button class="button" onclick={closeTutorial}>{t("app-home")}</button>
      {/if}
    </Sheet>
  {/if}
</main>
