<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../words/words.svelte";

  let { on, onclick, children }: { on: boolean; onclick: () => void; children: Snippet } = $props();
</script>

<button class="button" role="switch" aria-checked={on} {onclick}>
  {@render children()}
  <span aria-hidden="true">{t(on ? "app-on" : "app-off")}</span><i></i>
</button>

<style>
  button {
    text-align: start;
  }
  :global([data-large-text]) button {
    flex-wrap: wrap;
    justify-content: start;
  }
  span {
    flex: none;
    margin-left: auto;
    font-size: 0.8125rem;
    font-weight: 400;
  }
  i {
    flex: none;
    width: 42px;
    height: 24px;
    padding: 3px;
    border-radius: 12px;
    background: var(--muted);
  }
  i::before {
    content: "";
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--surface);
    transition: transform 0.15s;
  }
  [aria-checked="true"] i {
    background: var(--accent);
  }
  [aria-checked="true"] i::before {
    transform: translateX(18px);
  }
</style>
