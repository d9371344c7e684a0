<!-- A question that covers one chat or one phone, and leaves the rest of the page usable. -->
<script lang="ts" module>
  export interface Question {
    text: string;
    choices: { label: string; choose: () => void }[];
    picture?: string;
  }
</script>

<script lang="ts">
  const { text, choices, picture }: Question = $props();
</script>

<div class="veil">
  <div class="box" role="alertdialog" aria-label={text}>
    {#if picture}<img src={picture} alt="" />{/if}
    <p>{text}</p>
    {#each choices as choice (choice)}
      <button class="plain" onclick={choice.choose}>{choice.label}</button>
    {/each}
  </div>
</div>

<style>
  img {
    display: block;
    max-width: 100%;
    max-height: 420px;
    margin: 8px auto 0;
  }

  .veil {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    background: #0006;
  }

  .box {
    width: min(330px, 88%);
    padding: 18px 12px 10px 18px;
    border-radius: 14px;
    background: var(--bg_color);
    box-shadow: var(--shadow);
    text-align: right;
  }

  p {
    margin: 0 0 10px;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: pre-wrap;
  }
</style>
