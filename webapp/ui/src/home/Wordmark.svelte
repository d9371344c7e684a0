<!-- The product's name, in our own lettering if it is three words that we have the letters for. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { t } from "../words/words.svelte";

  /** A stroke 20 high, and its width. */
  const LETTERS: Record<string, [string, number]> = {
    F: ["M0 20V0h10M0 10h8", 9],
    I: ["M0 0v20", 0],
    R: ["M0 20V0h5a5.5 5.5 0 010 11H0m5 0l6 9", 11],
    E: ["M10 0H0v20h10M0 10h8", 10],
    O: ["M7 0c9.5 0 9.5 20 0 20S-2.5 0 7 0", 14],
    S: ["M10 1C0-3-3 7 5 10S10 23 0 19", 10],
    T: ["M0 0h12M6 0v20", 12],
    "&": ["M14 20L4 7C-1-2 13-2 9 6L2 12c-4 8 8 12 12-1", 14],
    Ж: ["M10 0v20M0 0l7 10-7 10M20 0l-7 10 7 10M7 10h6", 20],
    А: ["M0 20L7 0l7 20M3 15h8", 14],
    Р: ["M0 20V0h5a6 6 0 010 12H0", 11],
    І: ["M0 5v15M0-4h0", 0],
    И: ["M0 0v20L12 0v20", 12],
    Л: ["M0 20L7 0l7 20", 14],
    Д: ["M2 18L8 0l6 18M0 22v-4h16v4", 16],
    Ё: ["M10 0H0v20h10M0 10h8M1-7h0M9-7h0", 10],
  };
  const TONES = ["fire", "link", "frost"];
  const [LETTER_GAP, WORD_GAP, LINK_SCALE] = [8, 5, 0.62];

  const name = $derived(t("product-name"));
  const canLetter = $derived(
    name.split(" ").length === TONES.length &&
      [...name.toUpperCase()].every((sign) => sign === " " || sign in LETTERS),
  );
  const lettering = $derived.by(() => {
    let x = 4;
    const letters = name.split(" ").flatMap((word, place) => {
      const [tone, scale] = [TONES[place], TONES[place] === "link" ? LINK_SCALE : 1];
      if (place) x += WORD_GAP;
      return [...word.toUpperCase()].map((letter, index) => {
        const [d, width] = LETTERS[letter];
        const transform = `translate(${x} ${11 * (1 - scale)}) scale(${scale}) rotate(${index % 2 ? 3 : -3} 5 10)`;
        x += width * scale + LETTER_GAP;
        return { d, tone, transform };
      });
    });
    return { letters, width: x };
  });
</script>

<h1>
  <Emblem />
  {#if canLetter}
    <svg viewBox="0 -10 {lettering.width} 40" aria-hidden="true">
      {#each ["shade", "face"] as layer (layer)}
        <g class={layer}>
          {#each lettering.letters as { d, tone, transform }, index (index)}
            <path {d} {transform} class={tone} />
          {/each}
        </g>
      {/each}
    </svg>
  {/if}
  <span class={{ unseen: canLetter }}>{name}</span>
</h1>

<style>
  h1 {
    --emblem: clamp(50px, 15vmin, 84px);
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }
  svg {
    min-width: 0;
    height: clamp(40px, 11vmin, 64px);
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5.4;
  }
  .fire {
    stroke: #f9772f;
  }
  .link {
    stroke: var(--muted);
  }
  .frost {
    stroke: #3aa7e0;
  }
  .shade {
    transform: translateY(2px);
  }
  .shade .fire {
    stroke: #a8351a;
  }
  .shade .link {
    stroke: none;
  }
  .shade .frost {
    stroke: #1a5a96;
  }
</style>
