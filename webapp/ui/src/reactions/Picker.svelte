<script lang="ts">
  import Sheet from "../kit/Sheet.svelte";
  import { offerOf } from "../platform/account.svelte";
  import type { Command } from "../table/connection";
  import type { Table } from "../table/table.svelte";
  import type { Reaction } from "../wire";
  import { t } from "../words/words.svelte";
  import Face, { FACES } from "./Face.svelte";
  import TalkSwitch from "./TalkSwitch.svelte";

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  const { game, status } = $derived(table.snapshot);
  const phrases = $derived(Object.entries((status === "playing" && offerOf(game)?.phrases) || {}));

  function send(command: Command) {
    void table.send(command);
    onclose();
  }
</script>

<Sheet title={t("app-reactions")} {onclose}>
  <div>
    {#each Object.keys(FACES) as Reaction["reaction"][] as reaction (reaction)}
      <button class="button" onclick={() => send({ type: "react", reaction })}>
        <Face {reaction} />{t(`app-reaction-${reaction}`)}
      </button>
    {/each}
  </div>
  {#if phrases.length}
    <div class="phrases" role="group" aria-label={t("app-phrases")}>
      {#each phrases as [phrase, text] (phrase)}
        <button class="button" onclick={() => send({ type: "say", phrase })}>{text}</button>
      {/each}
    </div>
    <TalkSwitch />
  {/if}
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5rem, 30%), 1fr));
    gap: 8px;
  }
  .phrases {
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 45%), 1fr));
  }
  .button {
    flex-direction: column;
    gap: 4px;
    padding: 8px 2px 10px;
    font-size: 0.8125rem;
  }
</style>
