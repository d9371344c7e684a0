<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    icon: ComponentProps<typeof Icon>["name"];
    label: string;
    onclick: () => void;
    /** The present value of what it changes, shown beside the icon. */
    text?: string;
  }

  let { icon, label, onclick, text }: Props = $props();
</script>

<button class="button plain" aria-label={text ? `${label}: ${text}` : label} title={label} {onclick}>
  <span class={{ text }}><Icon name={icon} />{text}</span>
</button>

<style>
  .button.plain {
    padding: 0;
    border-radius: 22px;
    outline-offset: -3px;
  }
  span {
    --icon: 20px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    min-width: 36px;
    min-height: 36px;
    border-radius: 18px;
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 #0003;
  }
  .text {
    margin: 0 4px;
    padding: 0 10px 0 8px;
    font-size: 0.8125rem;
  }
</style>
