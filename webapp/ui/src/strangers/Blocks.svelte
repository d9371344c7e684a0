<!-- In the profile: those whom one has blocked, if there are any. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { attempt } from "../platform/account.svelte";
  import type { BlockRow } from "../wire";
  import { t } from "../words/words.svelte";
  import { fetchBlocks, unblock } from "./requests";

  let blocks = $state.raw<BlockRow[]>([]);
  let open = $state(false);

  onMount(() => attempt(async () => (blocks = await fetchBlocks())));

  const remove = (id: string) =>
    attempt(async () => {
      await unblock(id);
      blocks = blocks.filter((each) => each.id !== id);
    });
</script>

{#if blocks.length}
  <button class="button" aria-expanded={open} onclick={() => (open = !open)}>{t("app-blocks")}</button>
  {#if open}
    <section
      class="panel stack"
      aria-label={t("app-blocks")}
      {@attach (list) => list.scrollIntoView({ block: "nearest" })}
    >
      {#each blocks as { id, name } (id)}
        <div role="group" aria-label={name}>
          <b><bdi>{name}</bdi></b>
          <button class="button" onclick={() => remove(id)}>{t("app-strangers-unblock")}</button>
        </div>
      {/each}
    </section>
  {/if}
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
  }
  b {
    flex: 1 1 6rem;
    overflow-wrap: anywhere;
  }
</style>
