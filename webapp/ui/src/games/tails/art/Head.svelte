<!-- An opossum's head, 64 by 64. Each look has an accessory, so that colour is not the only sign. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Costume } from "./costumes";
  import { FURS, TRICKSTER_LOOK } from "./fur";

  interface Props {
    look: number;
    asleep?: boolean;
    /** Worn in place of the look's accessory. */
    costume?: Costume;
  }

  let { look, asleep = false, costume }: Props = $props();

  const ACCESSORIES: Costume[] = [
    [
      ["#22305e", "M10 23q22-13 44 0l-3-7Q32 3 13 16zM52 20l11 3-4 5zM52 19l10-6 1 7z"],
      ["#fff", "M32 11l3 3-3 3-3-3zM21 14l2 2-2 2-2-2zM43 14l2 2-2 2-2-2z"],
    ],
    [
      [
        "#22305e",
        "M22 27a9 9 0 109 10h2a9 9 0 100-3h-2a9 9 0 00-9-7v2.4a6.6 6.6 0 11-.1 0zM42 29.4a6.6 6.6 0 11-.1 0z",
      ],
    ],
    [
      ["#b9e36a", "M32 16C21 16 19 7 19 2c8 0 12 4 13 9 1-8 7-12 16-12 0 9-4 17-16 17z"],
      ["#277542", "M31 18v-6l9-7-7 8v5z"],
    ],
    [
      ["#fff", "M41 6a5 5 0 019 3 5 5 0 010 9 5 5 0 01-9 3 5 5 0 01-5-7 5 5 0 015-8z"],
      ["#e0474c", "M44 10a3.5 3.5 0 10.1 0z"],
    ],
    [
      ["#3d2678", "M13 18q4-4 9-5Q26-3 43-4q-4 7 0 17 5 1 8 5-19 6-38 0z"],
      ["#ffd45c", "M32 3l2 4 4 1-3 3v4l-3-2-4 2 1-4-3-3 4-1z"],
    ],
    [
      ["#6b3f22", "M14 19C15 9 23 6 30 6l1-6h4l-1 6c8 0 15 4 16 13z"],
      ["#a9703c", "M14 16q18-5 36 0a3 3 0 010 6q-18-4-36 0a3 3 0 010-6z"],
    ],
    [
      ["#2b2438", "M9 31q11-6 23 1 12-7 23-1c-2 14-15 14-23 7-8 7-21 7-23-7zM21 15L19-1h26l-2 16h8v4H13v-4z"],
      ["#e0474c", "M20.4 10h23.2l-.6 5H21z"],
      ["#fff", "M17 33l11 2c0 8-11 7-11-2zM47 33l-11 2c0 8 11 7 11-2z"],
    ],
  ];
</script>

{#snippet worn(shapes: Costume)}
  {#each shapes as [fill, d] (d)}<path {fill} {d} fill-rule={costume ? "nonzero" : "evenodd"} />{/each}
{/snippet}

<path fill="#3a2a3a" d="M12 6a11 11 0 10.1 0zM52 6a11 11 0 10.1 0z" />
<path fill="#e58c9d" d="M12 12a6 6 0 10.1 0zM52 12a6 6 0 10.1 0z" />
<path
  fill={FURS[look][0]}
  d="M32 11c15 0 24 9 25 21l5 6-6 1 2 5c-8 4-17 10-26 10S14 48 6 44l2-5-6-1 5-6c1-12 10-21 25-21z"
/>
<path fill="#dcc3b4" d="M14 43q9 8 13 19 5 5 10 0 4-11 13-19z" />
<path
  fill="#fffaf2"
  d="M32 34c-2-8-5-12-11-11S11 31 11 37c1 10 12 12 17 23q4 4 8 0c5-11 16-13 17-23 0-6-4-13-10-14s-9 3-11 11z"
/>
<path fill="#ffbdb6" d="M18 40a4 3 0 10.1 0zM46 40a4 3 0 10.1 0z" />
{#if !costume}{@render worn(ACCESSORIES[look])}{/if}
{#if asleep}
  <path fill="#33261f" d="M18 35q4 3 9 0-4 7-9 0zM37 35q5 3 9 0-5 7-9 0z" />
{:else}
  <path
    fill="#33261f"
    d={look === TRICKSTER_LOOK && !costume
      ? "M24 34a2.6 2.6 0 10.1 0zM43 34a2.6 2.6 0 10.1 0z"
      : "M23 32a3.5 4 0 10.1 0zM41 32a3.5 4 0 10.1 0z"}
  />
  <path fill="#fff" d="M24 33.4a1.2 1.2 0 10.1 0zM42 33.4a1.2 1.2 0 10.1 0z" />
{/if}
<path fill="#ee6585" d="M32 56.5a5.5 4.2 0 10.1 0z" /><path fill="#ffd3dc" d="M33.5 58a1.8 1 0 10.1 0z" />
<path fill="#b79c92" d="M25 53l-12-1 12 2-10 4 10-3zM39 53l12-1-12 2 10 4-10-3z" />
{#if costume}{@render worn(costume)}{/if}
