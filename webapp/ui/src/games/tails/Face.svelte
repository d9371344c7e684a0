<!-- An opossum card, face up. It is as wide as its parent. -->
<script lang="ts">
  import { FURS } from "./art/fur";
  import Opossum from "./art/Opossum.svelte";
  import Paper from "./Paper.svelte";
  import { face } from "./tails";

  let { card, look, asleep = false }: { card: number; look: number; asleep?: boolean } = $props();
</script>

<Paper frame={FURS[look][0]} index={face(card)}>
  <circle cx="26" cy="46" r="19" fill={FURS[look][0]} opacity="0.2" />
  <g transform="translate(7 25) scale(0.4)"><Opossum {look} {asleep} /></g>
</Paper>
