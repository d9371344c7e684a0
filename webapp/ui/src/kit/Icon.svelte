<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    hint: "M9.5 17c0-2.5-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5.5-3.5 8zM10 21h4",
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
    rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14",
    log: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
    smile: "M12 3a9 9 0 100 18 9 9 0 000-18zM9 9.5v1M15 9.5v1M8 14c2 3 6 3 8 0",
    sound: "M4 9h3l5-4v14l-5-4H4zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
    silence: "M4 9h3l5-4v14l-5-4H4zM16 9.5l5 5M21 9.5l-5 5",
    share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    download: "M12 3v12M8 11l4 4 4-4M5 20h14",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    play: "M8 5l11 7-11 7z",
    fast: "M4 6l7 6-7 6zM13 6l7 6-7 6z",
    person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4 21c1-7 15-7 16 0",
    pause: "M7 5h3v14H7zM14 5h3v14h-3z",
    down: "M6 9l6 6 6-6",
    star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM8.5 12l2.5 2.5 4.5-5",
    flag: "M6 21V4h12l-3 4.5 3 4.5H6",
    warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
    learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c4 3 8 3 12 0v-5.5M22 9v6",
    crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
    cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 6 4 6M17 6h4c0 4-2 6-4 6M12 15v5M8 20h8",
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
    stroke-width: 2.2;
    vertical-align: -0.2em;
  }
  .filled {
    fill: currentColor;
    stroke-width: 1;
  }
</style>
