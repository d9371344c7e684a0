<script lang="ts">
  import { t } from "../words/words.svelte";

  let { onclick, focused }: { onclick: () => void; focused: boolean } = $props();
</script>

<button class="button" {onclick} {@attach (button) => void (focused && button.focus())}>
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="7.5" r="4.5" />
    <path d="M3 22a9 8 0 0118 0z" />
  </svg>
  {t("app-profile")}
</button>

<style>
  button {
    flex: none;
    flex-direction: column;
    gap: 1px;
    padding-inline: 7px;
    font-size: 0.75rem;
  }
  svg {
    width: 20px;
    fill: var(--accent);
  }
</style>
