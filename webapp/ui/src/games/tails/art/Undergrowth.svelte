<!-- Grass and toadstools, 60 by 50. -->
<svelte:options namespace="svg" />

<script lang="ts"></script>

<path fill="#3f6b47" d="M4 48Q6 28 0 14q12 10 13 24Q12 16 20 0q3 22 0 38 6-14 16-18-6 14-6 28z" />
<path fill="#5c9150" d="M2 50q2-8-1-15 8 4 10 10 2-10 8-14l1 14 26 1q4-8 12-10l-4 14z" />
<path fill="#f6e4d0" d="M24 34h7l2 15H22zM41 42h4l1 8h-6z" />
<path fill="#d9503f" d="M14 34c0-17 27-17 27 0q-13 5-27 0zM35 43c0-10 16-10 16 0q-8 3-16 0z" />
<path
  fill="#fff6e3"
  d="M22 27a2.5 2 0 10.1 0zM30 24a2 1.6 0 10.1 0zM35 30a2 1.6 0 10.1 0zM44 38a1.6 1.3 0 10.1 0z"
/>
