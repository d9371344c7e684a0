<!-- A tg-time entity: the client formats it, and keeps a relative one ticking. -->
<script lang="ts">
  const { unix, format, language }: { unix: number; format: string; language: string | null } = $props();

  const UNITS = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ] as const;

  let now = $state(Date.now());

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 250);
    return () => clearInterval(timer);
  });

  function relative(): string {
    const seconds = Math.round(unix - now / 1000);
    const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? (["second", 1] as const);
    return new Intl.RelativeTimeFormat(language ?? "en").format(Math.trunc(seconds / size), unit);
  }

  function absolute(): string {
    const options: Intl.DateTimeFormatOptions = {
      ...(format.includes("w") && { weekday: "long" }),
      ...(/d/i.test(format) && {
        day: "numeric",
        month: format.includes("D") ? "long" : "numeric",
        year: "numeric",
      }),
      ...(/t/i.test(format) && { hour: "numeric", minute: "2-digit" }),
      ...(format.includes("T") && { second: "2-digit" }),
    };
    return new Date(unix * 1000).toLocaleString(language ?? "en", options);
  }
</script>

<time>{format === "r" ? relative() : absolute()}</time>

<style>
  time {
    color: var(--link_color);
    font-variant-numeric: tabular-nums;
  }
</style>
