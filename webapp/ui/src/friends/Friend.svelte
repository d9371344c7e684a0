<!-- A friend's row. It unfolds into the games together, and the way to remove them. -->
<script lang="ts">
  import Icon from "../kit/Icon.svelte";
  import { openReplay } from "../platform/route.svelte";
  import { when } from "../results/when";
  import type { FriendRow } from "../wire";
  import { isolate, t } from "../words/words.svelte";

  interface Props {
    friend: FriendRow;
    isPicked: boolean;
    disabled: boolean;
    onpick: () => void;
    onremove: () => void;
  }

  let { friend, isPicked, disabled, onpick, onremove }: Props = $props();

  const { name, games, ahead, behind, recent = [] } = $derived(friend);
  let isUnfolded = $state(false);
  let isRemoving = $state(false);
</script>

<li>
  <button class="option" aria-pressed={isPicked} {disabled} onclick={onpick}>
    <b><bdi>{name}</bdi></b>
    <span>{t("app-friends-score", { ahead, behind, count: games })}</span>
  </button>
  <button
    class="button plain"
    aria-label={t("app-friends-games", { name })}
    aria-expanded={isUnfolded}
    onclick={() => ((isUnfolded = !isUnfolded), (isRemoving = false))}
  >
    <Icon name="down" />
  </button>
  {#if isUnfolded}
    <div>
      {#each recent as past (past.code)}
        {const line = $derived(
          [t(`${past.game}-name`), when(past.ended_at), t(`app-friends-${past.outcome}`)].join(" · "),
        )}
        {#if past.has_replay}
          <button class="game" onclick={() => openReplay(past.code)}>
            <Icon name="play" label={t("app-profile-replay")} />{line}
          </button>
        {:else}
          <p class="game muted">{line}</p>
        {/if}
      {/each}
      {#if isRemoving}
        <p role="alert">{t("app-friends-remove-text", { name: isolate(name) })}</p>
        <div class="buttons">
          <button class="button" onclick={() => (isRemoving = false)}>{t("app-friends-keep")}</button>
          <button class="button danger" onclick={onremove}>{t("app-friends-remove-yes")}</button>
        </div>
      {:else}
        <button class="button" onclick={() => (isRemoving = true)}>{t("app-friends-remove")}</button>
      {/if}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px;
    overflow-wrap: anywhere;
  }
  .option {
    display: grid;
    padding: 4px 10px;
    text-align: start;
  }
  span,
  li > div {
    font-size: 0.875rem;
  }
  [aria-expanded="true"] > :global(svg) {
    transform: scaleY(-1);
  }
  li > div {
    display: grid;
    grid-column: 1 / -1;
    gap: 4px;
  }
  .game {
    --icon: 16px;
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--touch);
    text-align: start;
  }
</style>
