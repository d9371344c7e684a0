<!-- A few named values side by side, one of them chosen. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    items: { value: Value; name: string; hint?: string }[];
    chosen: Value;
    onchoose: (value: Value) => void;
    note?: string;
  }

  let { label, items, chosen, onchoose, note }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <p class="muted" aria-hidden="true">{label}</p>
  <div class="buttons">
    {#each items as { value, name, hint } (value)}
      <button
        class={["option", { hinted: hint }]}
        aria-pressed={value === chosen}
        onclick={() => onchoose(value)}
      >
        <b>{name}</b>
        {#if hint}<span class="muted">{hint}</span>{/if}
      </button>
    {/each}
  </div>
  {#if note}<p class="muted note">{note}</p>{/if}
</div>

<style>
  .buttons {
    flex-wrap: wrap;
    gap: 6px;
  }
  .buttons,
  .note {
    margin-top: 4px;
  }
  b {
    font-size: 0.875rem;
    font-weight: 600;
    line-height: 1.2;
  }
  button:not(.hinted) {
    flex: auto;
    padding-inline: 4px;
    overflow-wrap: anywhere;
  }
  /* Two in a row: three are too narrow to read. */
  .hinted {
    display: flex;
    min-width: 40%;
    flex-direction: column;
    gap: 2px;
    padding: 8px;
    text-align: start;
  }
  :global([data-large-text]) .hinted {
    min-width: 100%;
  }
  span {
    font-size: 0.75rem;
  }
</style>
