<!-- A sitting opossum with a burning tail, 100 by 100. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Flame from "./Flame.svelte";
  import { FURS } from "./fur";
  import Head from "./Head.svelte";

  let { look }: { look: number } = $props();
</script>

<path fill="#ee93a0" d="M54 95c26 5 40-10 35-28-3-11-7-18-3-32h-4c-6 14-2 22 0 33 3 14-9 22-28 18z" />
<g transform="translate(68 5) scale(1.35)"><Flame /></g>
<path fill={FURS[look][1]} d="M22 56h30c8 10 13 22 10 32-2 8-10 9-25 9s-23-1-25-9c-3-10 2-22 10-32z" />
<path fill="#f6e4d0" d="M37 64c9 0 14 12 14 21s-6 11-14 11-14-2-14-11 5-21 14-21z" />
<path fill={FURS[look][0]} d="M19 64q10 5 12 15l-5 4q-13-6-7-19zM55 64q-10 5-12 15l5 4q13-6 7-19z" />
<path
  fill="#ee93a0"
  d="M21 92a8 4 0 10.1 0zM53 92a8 4 0 10.1 0zM30 78a3.5 3.5 0 10.1 0zM44 78a3.5 3.5 0 10.1 0z"
/>
<g transform="translate(2 4) scale(1.1)"><Head {look} /></g>
