<!-- A mossy burrow with somebody at home, 32 by 24. -->
<svelte:options namespace="svg" />

<script lang="ts"></script>

<path fill="#b57b4c" d="M0 24C1 10 7 3 16 3s15 7 16 21z" />
<path
  fill="#7cab4e"
  d="M2 14C4 6 9 2 15 2l1-2 2 2c6 0 10 5 12 12q-4 1-5-4-4 2-6-2-4 3-7 0-1 4-5 3-1 4-5 3z"
/>
<path fill="#2a1722" d="M8 24c0-8 3-12 8-12s8 4 8 12z" />
<path fill="#ffe27a" d="M13.5 17a1.3 1.6 0 10.1 0zM18.5 17a1.3 1.6 0 10.1 0z" />
