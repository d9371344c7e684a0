<script lang="ts" module>
  import type { Player } from "../wire";

  export type Level = NonNullable<Player["level"]>;
  const LEVELS: Level[] = ["easy", "normal", "hard"];
</script>

<script lang="ts">
  import Choice from "../kit/Choice.svelte";
  import { t } from "../words/words.svelte";

  let { chosen, onchoose }: { chosen: Level; onchoose: (level: Level) => void } = $props();
</script>

<Choice
  label={t("app-level")}
  items={LEVELS.map((value) => ({ value, name: t(`level-${value}`) }))}
  {chosen}
  {onchoose}
/>
