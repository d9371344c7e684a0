<script lang="ts">
  import Avatar from "../Avatar.svelte";
  import type { OpenApp } from "../messenger.svelte";
  import Popup from "../Popup.svelte";
  import { Bridge, SCREEN } from "./bridge.svelte";

  const { app, scale }: { app: OpenApp; scale: number } = $props();

  const bridge = $derived(new Bridge(app));
  let reloads = $state(0);
  let minimised = $state(false);

  $effect(() => bridge.sendTheme());

  function sendVisibility(): void {
    bridge.send("visibility_changed", { is_visible: !minimised && !document.hidden });
  }

  function minimise(hidden: boolean): void {
    minimised = hidden;
    sendVisibility();
  }
</script>

<svelte:window onmessage={(event) => bridge.receive(event)} />
<svelte:document onvisibilitychange={sendVisibility} />

<section
  aria-label="Phone of {app.account.name}"
  {@attach (phone) => phone.scrollIntoView({ block: "nearest" })}
>
  <div class="title" style:width="{SCREEN.width * scale}px">
    {#if bridge.hasBackButton}
      <button aria-label="Back" title="Back" onclick={() => bridge.send("back_button_pressed")}>←</button>
    {/if}
    <Avatar id={app.account.id} name={app.account.name} size={22} />
    <b>{app.account.name}</b>
    <button aria-label="Reload" title="Reload" disabled={minimised} onclick={() => reloads++}>↻</button>
    <button aria-label="Minimise" title="Minimise" disabled={minimised} onclick={() => minimise(true)}>
      –
    </button>
    <button aria-label="Close" title="Close" onclick={() => bridge.close()}>×</button>
  </div>
  <div class="screen" style:width="{SCREEN.width * scale}px" style:height="{SCREEN.height * scale}px">
    {#key reloads}
      <!-- As in Telegram Web, the frame may neither download a file nor lead its parent elsewhere. -->
      <iframe
        bind:this={bridge.frame}
        title="Mini App of {app.account.name}"
        src={app.url}
        {...SCREEN}
        allow="clipboard-write"
        sandbox="allow-forms allow-modals allow-popups allow-same-origin allow-scripts"
        style:scale
        style:visibility={minimised ? "hidden" : "visible"}
      ></iframe>
    {/key}
    {#if minimised}
      <button class="filled restore" onclick={() => minimise(false)}>Restore</button>
    {:else if bridge.mainButton}
      <button
        class="filled main"
        disabled={!bridge.mainButton.active}
        onclick={() => bridge.send("main_button_pressed")}
      >
        {bridge.mainButton.text}
      </button>
    {/if}
    <div class="home-indicator"></div>
    {#if bridge.question}<Popup {...bridge.question} />{/if}
  </div>
</section>

<style>
  section {
    flex: none;
    overflow: clip;
    border: 6px solid light-dark(#1d232a, #05080b);
    border-radius: 26px;
    background: var(--bg_color);
    box-shadow: 0 2px 8px #0004;
  }

  .title {
    display: flex;
    gap: 4px;
    align-items: center;
    height: 36px;
    padding: 0 8px;
    border-bottom: 1px solid var(--section_separator_color);
  }

  b {
    flex: 1;
    overflow: hidden;
    font-size: 14px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title button {
    flex: none;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    font-size: 17px;
    line-height: 1;
  }

  .title button:hover {
    background: var(--hover);
  }

  .screen {
    position: relative;
    overflow: clip;
  }

  iframe {
    display: block;
    border: 0;
    transform-origin: 0 0;
  }

  .restore {
    position: absolute;
    top: 45%;
    left: 50%;
    translate: -50%;
  }

  .main {
    position: absolute;
    inset: auto 10px 4%;
  }

  .home-indicator {
    position: absolute;
    inset: auto 33% 1%;
    height: 4px;
    border-radius: 2px;
    background: #888;
    pointer-events: none;
  }
</style>
