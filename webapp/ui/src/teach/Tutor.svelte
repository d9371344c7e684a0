<!--
  A task takes the top bar's place, so it hides nothing. A tall screen has room for the lesson too.
  On a short one the lesson lies over the hand, unless the hand is needed for a move.
-->
<script lang="ts">
  import type { Game } from "../games/game";
  import IconButton from "../kit/IconButton.svelte";
  import { closeTutorial } from "../platform/route.svelte";
  import { t } from "../words/words.svelte";
  import type { Course } from "./course.svelte";
  import RulesButton from "./RulesButton.svelte";

  let { course, game }: { course: Course; game: Game } = $props();

  const { lesson, task, move, snapshot } = $derived(course.step);
  const done = $derived((course.index + 1) / course.steps.length);
  const teacher = $derived(snapshot.players.find(({ computer }) => computer) ?? snapshot.players[0]);

  const takeFocus = (button: HTMLElement) => button.focus({ preventScroll: true });
</script>

<header class="column">
  <IconButton icon="close" label={t("app-skip")} onclick={closeTutorial} />
  <div class="middle">
    <h1 class={{ unseen: task }}>{t("app-tutorial")}</h1>
    <div aria-live="polite">
      {#if task}<p class="task" data-task>{task}</p>{/if}
    </div>
    {#if !task}<div class="progress"><span style:transform="scaleX({done})"></span></div>{/if}
  </div>
  <RulesButton terms={snapshot} />
</header>

<div class="room column">
  {#if course.reading}
    {#key course.index}
      <section class={["bubble", { high: move }]} aria-label={t("app-tutorial")}>
        <button
          class="button primary"
          data-lesson
          aria-describedby="lesson"
          onclick={() => course.goOn()}
          {@attach takeFocus}
        >
          {t("app-next")}
        </button>
        <span class="teacher" aria-hidden="true">
          <game.Portrait look={teacher.look} name={teacher.name} />
        </span>
        <p id="lesson">{lesson}</p>
      </section>
    {/key}
  {/if}
</div>

<style>
  header {
    --column: 760px;
    display: flex;
    flex: none;
    align-items: center;
    min-height: var(--touch);
  }
  .middle {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  h1 {
    font-size: 0.875rem;
  }
  .task {
    display: grid;
    place-items: center;
    min-height: 38px;
    padding: 1px 8px;
    border: 2px dashed var(--suggestion, #c2187a);
    border-radius: 14px;
    background: var(--surface);
    font: 800 clamp(0.8125rem, 3.8vmin, 1rem) / 1.1 var(--display);
  }
  .progress {
    height: 8px;
    margin: 3px 8px 0;
    overflow: hidden;
    border-radius: 4px;
    background: var(--surface);
  }
  .progress span {
    display: block;
    height: 100%;
    background: var(--accent);
    transform-origin: left;
    transition: transform 0.4s;
  }
  .room {
    flex: none;
  }
  .bubble {
    position: absolute;
    z-index: 25;
    inset: auto 6px calc(var(--inset-bottom) + 6px);
    max-width: 548px;
    max-height: 90vh;
    overflow-y: auto;
    margin: 0 auto;
    padding: 8px 8px 8px 12px;
    border-radius: 18px;
    background: var(--paper);
    box-shadow:
      0 0 0 2px var(--accent),
      0 6px 20px #0006;
    color: var(--ink);
    font-size: clamp(0.8125rem, 3.9vmin, 0.9375rem);
    line-height: 1.22;
    animation: pop 0.25s;
  }
  .high {
    inset: calc(var(--inset-top) + 4px) 6px auto var(--touch);
  }
  .bubble button {
    float: right;
    margin-left: 6px;
    padding-inline: 8px;
    outline-color: var(--ink);
    outline-offset: 1px;
    outline-width: 2px;
  }
  .teacher {
    --portrait: 44px;
    display: none;
    order: 1;
  }
  @media (min-height: 46.25em) and (min-width: 20em) {
    .room {
      position: relative;
      height: 6.5rem;
    }
    .bubble {
      inset: 4px 8px auto;
      display: flex;
      flex-direction: row-reverse;
      align-items: center;
      gap: 8px;
      min-height: 5.75rem;
    }
    .bubble p {
      flex: 1;
    }
  }
  @media (min-height: 46.25em) and (min-width: 30em) {
    .teacher {
      display: block;
    }
  }
</style>
