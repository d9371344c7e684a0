<script lang="ts">
  import type { ComponentProps } from "svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    icon: ComponentProps<typeof Icon>["name"];
    label: string;
    onclick: () => void;
  }

  let { icon, label, onclick }: Props = $props();
</script>

<button class="button plain" aria-label={label} title={label} {onclick}>
  <span><Icon name={icon} /></span>
</button>

<style>
  .button.plain {
    padding: 0;
    border-radius: 50%;
    outline-offset: -3px;
  }
  span {
    --icon: 20px;
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--surface);
    box-shadow:
      inset 0 0 0 1px var(--line),
      0 2px 0 #0003;
  }
</style>
