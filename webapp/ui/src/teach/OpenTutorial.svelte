<!-- The tutorial that the route names, over the home screen or over a table. -->
<script lang="ts">
  import Lazy from "../kit/Lazy.svelte";
  import { account } from "../platform/account.svelte";
  import { closeTutorial, route } from "../platform/route.svelte";
</script>

{#if account.home && route.tutorial}
  {#key route.tutorial.nearest_rule_set}<Lazy
      load={() => import("./Tutorial.svelte")}
      props={{ terms: route.tutorial }}
      ongiveup={closeTutorial}
    />{/key}
{/if}
