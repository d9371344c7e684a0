<script lang="ts">
  import { starting } from "../home/starting.svelte";
  import type { LastParty } from "../wire";
  import { isolate, t } from "../words/words.svelte";
  import { playAgain } from "./requests";

  const MOST_NAMED = 3;

  let { party }: { party: LastParty } = $props();

  const rest = $derived(party.names.length - MOST_NAMED);
  const names = $derived(
    party.names.slice(0, MOST_NAMED).map(isolate).join(", ") + (rest > 0 ? ` +${rest}` : ""),
  );
</script>

<button class="button" data-again disabled={starting.busy} onclick={() => playAgain(party)}>
  {t("app-friends-again", { names })}
  <small>{t(`${party.game}-name`)}</small>
</button>

<style>
  button {
    flex-direction: column;
    gap: 1px;
    padding-block: 4px 7px;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.8125rem;
    font-weight: 500;
  }
</style>
