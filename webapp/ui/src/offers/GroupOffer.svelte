<!-- After a good game outside a group: played to its end, and won or played with friends. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { account, wasOffered } from "../platform/account.svelte";
  import { openLink } from "../platform/bridge";
  import type { Table } from "../table/table.svelte";
  import { t } from "../words/words.svelte";
  import Offer from "./Offer.svelte";

  let { table }: { table: Table } = $props();

  function wasGood({ snapshot: { you, host, placings }, isAlone }: Table): boolean {
    const own = you === null ? null : placings?.[you];
    // A table of strangers has no host.
    return !!own && !own.left && (own.won || (host !== null && !isAlone));
  }

  const link = untrack(
    () =>
      wasGood(table) && !table.snapshot.in_shared_chat && !wasOffered("group") && account.home?.group_link,
  );
</script>

{#if link}<Offer name="group" text={t("app-offer-group")} onaccept={() => openLink(link)} />{/if}
