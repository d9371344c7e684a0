<!-- The real board, with a coach in place of the top bar. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { Game } from "../games/game";
  import { starting, startTable } from "../home/starting.svelte";
  import { cue } from "../kit/feedback";
  import { keepFocus } from "../kit/focus";
  import Sheet from "../kit/Sheet.svelte";
  import { markLearned } from "../platform/account.svelte";
  import { followMood } from "../platform/bridge";
  import { goHome } from "../platform/route.svelte";
  import Confetti from "../table/Confetti.svelte";
  import Playing from "../table/Playing.svelte";
  import type { TutorialStep } from "../wire";
  import { t } from "../words/words.svelte";
  import Coach from "./Coach.svelte";
  import { Course } from "./course.svelte";

  let { id, steps, game }: { id: string; steps: TutorialStep[]; game: Game } = $props();

  const course = untrack(() => new Course(steps));
  const { table } = course;
  onDestroy(() => course.stop());

  $effect(() => {
    if (!course.finished) return;
    untrack(() => {
      markLearned(id);
      cue("win");
    });
  });

  const playNow = () => startTable({ game: id, play_now: { level: "easy" } });
</script>

<main
  class="screen"
  data-screen="tutorial"
  data-mood={id}
  data-step={course.index}
  {@attach followMood}
  {@attach keepFocus}
>
  <Coach {course} {game} />
  <Playing {table} {game} />
  {#if course.finished}
    <Confetti />
    <Sheet title={t("app-tutorial-done")} onclose={goHome}>
      <p>{t("app-tutorial-done-text")}</p>
      <button class="button primary" disabled={starting.busy} onclick={playNow}>{t("app-play-now")}</button>
      <button class="button" onclick={goHome}>{t("app-home")}</button>
    </Sheet>
  {/if}
</main>
