<!-- The sign of a guard, 20 by 22, with a rim in its owner's colour. -->
<script lang="ts">
  import { FURS } from "./fur";

  let { look }: { look: number } = $props();
</script>

<path fill={FURS[look][0]} d="M10 0q5 2 10 2v10q0 7-10 10Q0 19 0 12V2q5 0 10-2z" />
<path fill="#fff6e3" d="M10 2.1q4 1.5 8 1.7V12q0 5.4-8 7.9Q2 17.4 2 12V3.8q4-.2 8-1.7z" />
