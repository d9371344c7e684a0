<script lang="ts">
  import Blocked from "./Blocked.svelte";
  import Home from "./home/Home.svelte";
  import Toast from "./kit/Toast.svelte";
  import { account, signIn } from "./platform/account.svelte";
  import { route } from "./platform/route.svelte";
  import TableScreen from "./table/TableScreen.svelte";
  import { language } from "./words/words.svelte";

  void signIn();
</script>

{#if language()}
  {#if account.obstacle}
    <Blocked obstacle={account.obstacle} />
  {:else if account.home && route.table}
    {#key route.table}
      <TableScreen code={route.table} invited={route.invited} />
    {/key}
  {:else if account.home}
    <Home home={account.home} />
  {/if}
  <Toast />
{/if}
