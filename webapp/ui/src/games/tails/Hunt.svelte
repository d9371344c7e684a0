<!-- The middle of the table: what this round is played for, and where the bidding stands. -->
<script lang="ts">
  import Icon from "../../kit/Icon.svelte";
  import { t } from "../../words/words.svelte";
  import { face, type TailsTable, wanted } from "./tails";

  let { table }: { table: TailsTable } = $props();

  const { prize, bids, leader, options, reserve } = $derived(table.view);
  const standing = $derived(bids.at(-1));
  const reserveTop = $derived(reserve.at(-1));
</script>

<dl>
  <div class="prize">
    <dt>{t("app-tails-prize")}</dt>
    <dd><Icon name="flame" filled />{prize}</dd>
  </div>
  <div>
    <dt>{t(standing ? "app-tails-next-bid" : "app-tails-opening")}</dt>
    <dd>{wanted(table.view) ?? "—"}</dd>
  </div>
  <div>
    {#if standing}
      <dt class="one-line">{standing.seat === null ? t("tails-trickster") : table.nameOf(standing.seat)}</dt>
      <dd class="standing">{t("app-tails-leads", { value: standing.value })}</dd>
    {:else}
      <dt>{t("app-tails-leader")}</dt>
      <dd class="name one-line">{table.nameOf(leader)}</dd>
    {/if}
  </div>
  {#if options.trickster}
    <div class="trickster">
      <dt>{t("app-tails-reserve")}</dt>
      <dd>{reserveTop === undefined ? "—" : face(reserveTop)}</dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 3fr) repeat(2, minmax(0, 5fr));
    gap: 4px;
  }
  div {
    display: grid;
    align-content: center;
    min-height: clamp(48px, 9vh, 80px);
    padding: 0 4px;
    border-radius: var(--radius);
    background: var(--surface);
    text-align: center;
  }
  dt {
    color: var(--muted);
    font-size: 12px;
    line-height: 1.1;
  }
  dd {
    --icon: 0.95em;
    font-size: clamp(20px, 3.4vh, 28px);
    font-weight: 700;
    line-height: clamp(24px, 4vh, 34px);
  }
  .prize {
    background: var(--fire-soft);
    color: var(--fire);
  }
  .name,
  .standing {
    font-size: 16px;
  }
  .standing {
    color: var(--accent);
  }
  .trickster {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 36px;
  }
</style>
