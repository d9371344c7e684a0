<!-- All that a host can change about a lobby's game. -->
<script lang="ts">
  import LatecomersSwitch from "../guests/LatecomersSwitch.svelte";
  import GameOptions from "../home/GameOptions.svelte";
  import LevelChoice, { type Level } from "../home/LevelChoice.svelte";
  import Choice from "../kit/Choice.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { account } from "../platform/account.svelte";
  import type { Table } from "../table/table.svelte";
  import type { GameOffer } from "../wire";
  import { duration, t } from "../words/words.svelte";

  interface Props {
    table: Table;
    offer: GameOffer;
    level: Level;
    onlevel: (level: Level) => void;
    onclose: () => void;
  }

  let { table, offer, level, onlevel, onclose }: Props = $props();

  const { players, turn_seconds, leader, quick_hunts, quick_hunts_if_alone } = $derived(table.snapshot);
  const { paces, default_pace } = $derived(account.home!);
  /** Alone with computers, the start will switch quick hunts on. */
  const willHuntQuickly = $derived(players.length > 1 && quick_hunts_if_alone);
  const terms = $derived({ ...table.snapshot, quick_hunts: quick_hunts || willHuntQuickly });
  const leaders = $derived([
    { value: null, name: t("leader-by-lot") },
    ...players.filter(({ computer }) => !computer).map(({ look, name }) => ({ value: look, name })),
  ]);
</script>

<Sheet title={t("app-options")} {onclose}>
  <GameOptions {offer} {terms} onchange={(change) => table.send({ type: "configure", ...change })} />
  {#if offer.oldest_leads}
    <Choice
      label={t("app-leader")}
      items={leaders}
      chosen={leader ?? null}
      onchoose={(leader) => table.send({ type: "configure", leader })}
    />
  {/if}
  <Choice
    label={t("app-pace")}
    items={paces.map((value) => ({ value, name: duration(value) }))}
    chosen={turn_seconds ?? default_pace}
    onchoose={(pace) => table.send({ type: "configure", turn_seconds: pace === default_pace ? null : pace })}
  />
  <LevelChoice chosen={level} onchoose={onlevel} />
  <LatecomersSwitch {table} />
</Sheet>
