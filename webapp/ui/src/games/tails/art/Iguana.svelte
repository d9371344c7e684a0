<!-- The iguana, lying with her tail hanging down, 100 by 60. She rests on y = 44. -->
<svelte:options namespace="svg" />

<script lang="ts"></script>

<path fill="#ffb238" d="M20 9l3-8 5 6 6-5 2 8 7-2-1 8 7-3 2 7 7-5 2 6 7-3 1 7 7-1-1 7-40 2z" />
<path fill="#2f9470" d="M66 27c20 2 31 14 29 26-1 9-14 10-15 2 0-3 3-5 5-3-2 3 3 5 4 0 1-7-9-10-23-9z" />
<path fill="#4dbd84" d="M30 19c16-2 46 1 48 16 0 7-6 9-14 9H30z" />
<path
  fill="#2f9470"
  d="M48 20q4 6 1 13-4-6-5-13zM59 22q4 6 1 12-4-6-5-13zM36 35q8-2 8 6l2 9-4-2-3 3-2-3-4 1zM62 36q10-4 10 5l1 9-4-2-3 3-2-3-4 1z"
/>
<path fill="#d9ee9a" d="M5 27h31c0 10-5 16-12 16-5 0-7-6-10-8S6 32 5 27z" />
<path fill="#62d194" d="M26 6c10 0 15 7 15 14s-6 12-15 12C14 32 1 31 1 23 1 15 14 6 26 6z" />
<path fill="#ffb0a0" d="M31 22a4 3 0 10.1 0z" />
<path fill="#26332c" d="M22 13a3.5 4 0 10.1 0zM7 19a1 1 0 10.1 0zM4 26q11 3 20-1-8 7-20 1z" />
<path fill="#fff" d="M23 14.5a1.2 1.2 0 10.1 0z" />
