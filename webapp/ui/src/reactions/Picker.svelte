<script lang="ts">
  import Sheet from "../kit/Sheet.svelte";
  import type { Table } from "../table/table.svelte";
  import type { Reaction } from "../wire";
  import { t } from "../words/words.svelte";
  import Face, { FACES } from "./Face.svelte";

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  function react(reaction: Reaction["reaction"]) {
    void table.send({ type: "react", reaction });
    onclose();
  }
</script>

<Sheet title={t("app-reactions")} {onclose}>
  <div>
    {#each Object.keys(FACES) as Reaction["reaction"][] as reaction (reaction)}
      <button class="button" onclick={() => react(reaction)}>
        <Face {reaction} />{t(`app-reaction-${reaction}`)}
      </button>
    {/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
  .button {
    flex-direction: column;
    gap: 4px;
    padding: 8px 2px 10px;
    font-size: 13px;
  }
</style>
