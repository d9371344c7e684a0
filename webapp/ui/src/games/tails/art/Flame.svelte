<!-- A flame, 24 by 24. -->
<svelte:options namespace="svg" />

<script lang="ts"></script>

<path
  fill="#f2542d"
  d="M12 0c1 4 6 5 6 10 1 0 2-1 2-3 2 3 2.5 5 2.5 8 0 5-4 9-10.5 9S1.5 20 1.5 15c0-4 2-6 3.5-9 0 2 1 3 2 3 0-4 2-7 5-9z"
/>
<path fill="#ffa32e" d="M12 5c1 4 8 6 8 12 0 4-3 7-8 7s-8-3-8-7c0-2 1-4 2-5l2 1c0-4 2-6 4-8z" />
<path fill="#ffe27a" d="M12 10c2 3 6 5 6 9 0 3-3 5-6 5s-6-2-6-5c0-4 4-5 6-9z" />
