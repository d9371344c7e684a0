<!-- The people with whom one has played: pick one or several, and call them to a new table. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { starting, startTable } from "../home/starting.svelte";
  import { mostSeats } from "../home/computers.svelte";
  import Sheet from "../kit/Sheet.svelte";
  import { attempt, explainFailure, refreshHome } from "../platform/account.svelte";
  import type { FriendRow, GameOffer } from "../wire";
  import { t } from "../words/words.svelte";
  import Friend from "./Friend.svelte";
  import { fetchFriends, removeFriend } from "./requests";

  let { offer, onclose }: { offer: GameOffer; onclose: () => void } = $props();

  let friends = $state.raw<FriendRow[] | null>(null);
  let failure = $state("");
  let picked = $state.raw<string[]>([]);
  const isFull = $derived(picked.length >= mostSeats(offer) - 1);

  async function load() {
    failure = "";
    try {
      friends = await fetchFriends();
    } catch (error) {
      failure = explainFailure(error);
    }
  }

  onMount(load);

  const without = (id: string) => picked.filter((each) => each !== id);

  const remove = (id: string) =>
    attempt(async () => {
      await removeFriend(id);
      picked = without(id);
      friends &&= friends.filter((each) => each.id !== id);
      await refreshHome();
    });
</script>

<Sheet title={t("app-friends")} {onclose}>
  {#if friends?.length}
    <p class="muted">{t("app-friends-hint", { game: t(`${offer.id}-name`) })}</p>
    <ul>
      {#each friends as friend (friend.id)}
        {const isPicked = $derived(picked.includes(friend.id))}
        <Friend
          {friend}
          {isPicked}
          disabled={isFull && !isPicked}
          onpick={() => (picked = isPicked ? without(friend.id) : [...picked, friend.id])}
          onremove={() => remove(friend.id)}
        />
      {/each}
    </ul>
  {:else if failure}
    <p role="alert">{failure}</p>
    <button class="button" onclick={load}>{t("app-retry")}</button>
  {:else}
    <p role="status">{t(friends ? "app-friends-none" : "app-friends-loading")}</p>
  {/if}
  <footer>
    <button
      class="button primary"
      disabled={starting.busy}
      onclick={() => startTable({ game: offer.id, as_chosen: true, invite: picked, resume: !picked.length })}
    >
      {picked.length ? t("app-friends-call", { count: picked.length }) : t("app-friends-by-link")}
    </button>
  </footer>
</Sheet>

<style>
  ul {
    display: grid;
    gap: 8px;
  }
</style>
