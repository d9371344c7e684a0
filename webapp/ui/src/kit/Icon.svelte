<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    next: "M9 5l7 7-7 7",
    close: "M6 6l12 12M18 6L6 18",
    menu: "M4 7h16M4 12h16M4 17h16",
    check: "M5 13l4 4L19 7",
    plus: "M12 5v14M5 12h14",
    arrow: "M4 12h15M13 6l6 6-6 6",
    clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
    globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    sliders: "M4 8h16M4 16h16M9 5v6M15 13v6",
    computer: "M5 8h14v11H5zM12 8V4M9.5 13v1M14.5 13v1M2 12v3M22 12v3",
    crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
    flame: "M12 3c1 4 7 6 7 12a7 6.5 0 01-14 0c0-2 1-4 3-5 0 2 1 2 1 2 2-2 1-6 3-9z",
    frost: "M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 4l3 2 3-2M9 20l3-2 3 2",
  };
</script>

<script lang="ts">
  interface Props {
    name: keyof typeof PATHS;
    /** For an icon that says something which no text beside it does. */
    label?: string;
    filled?: boolean;
  }

  let { name, label, filled = false }: Props = $props();
</script>

<svg
  viewBox="0 0 24 24"
  class={{ filled }}
  role={label ? "img" : undefined}
  aria-label={label}
  aria-hidden={!label}
>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 1.25em);
    height: var(--icon, 1.25em);
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vertical-align: -0.2em;
  }
  .filled {
    fill: currentColor;
    stroke-width: 1;
  }
</style>
