<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";

  interface Props {
    name: string;
    you: boolean;
    leads: boolean;
    score: string;
    note: string;
    /** What the medal shows. */
    children: Snippet;
  }

  let { name, you, leads, score, note, children }: Props = $props();
</script>

<li class={{ you }}>
  <span class={["medal", { leads }]}>{@render children()}</span>
  <span class="about">
    <b class="one-line"><bdi>{name}</bdi></b>
    <span class="muted">{you ? `${t("app-seasons-you")} · ${note}` : note}</span>
  </span>
  <b class="score">{score}</b>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 8px;
    padding: 4px 8px;
    border-radius: 12px;
  }
  .you {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .medal {
    display: grid;
    place-items: center;
    min-width: 32px;
    height: 32px;
    padding-inline: 4px;
    border-radius: 16px;
    background: var(--sunken);
    font-weight: 800;
  }
  .leads {
    background: var(--gold);
    color: var(--ink);
  }
  .about {
    display: grid;
  }
  .score {
    font: 800 1.125rem var(--display);
  }
</style>
