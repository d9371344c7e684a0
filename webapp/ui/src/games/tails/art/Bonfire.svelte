<!-- A fire on crossed logs, 24 by 28. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Flame from "./Flame.svelte";
</script>

<Flame />
<rect x="0" y="22.5" width="24" height="3.6" rx="1.8" fill="#8a4f2c" transform="rotate(11 12 24)" />
<rect x="0" y="22.5" width="24" height="3.6" rx="1.8" fill="#c58650" transform="rotate(-11 12 24)" />
