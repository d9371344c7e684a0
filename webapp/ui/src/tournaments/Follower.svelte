<!-- Shows nothing. Wherever in the app an entrant is, it has them called to their table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { followTournament } from "./tournament.svelte";

  let { code }: { code: string } = $props();

  followTournament(
    untrack(() => code),
    { closely: false },
  );
</script>
