<!-- Switches a game's standing order. It can hint at a hand, so switching it on comes with a warning. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { t } from "../words/words.svelte";
  import type { Table } from "./table.svelte";

  interface Props {
    table: Table;
    /** The line above offers it and says what it does, so one tap is enough. */
    offered?: boolean;
  }

  let { table, offered = false }: Props = $props();

  const { game, standing_order } = $derived(table.snapshot);
  let asking = $state(false);

  function turn(on: boolean) {
    asking = false;
    void table.send({ type: "standing_order", on });
  }
</script>

<button
  data-order
  class={offered ? "button primary" : "option"}
  aria-pressed={standing_order}
  onclick={() => (standing_order || offered ? turn(!standing_order) : (asking = true))}
>
  {#if standing_order}<Icon name="check" />{/if}
  {t(`app-${game}-order`)}
</button>

{#if asking}
  <Sheet title={t(`app-${game}-order`)} onclose={() => (asking = false)}>
    <p>{t(`app-${game}-order-text`)} {t("app-order-in-menu")}</p>
    <button class="button primary" onclick={() => turn(true)}>{t("app-switch-on")}</button>
  </Sheet>
{/if}

<style>
  [data-order] {
    padding: 2px 4px 4px;
    font-size: 0.8125rem;
    line-height: 1.1;
  }
</style>
