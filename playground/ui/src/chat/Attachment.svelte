<!-- A file in a message. A click saves it. -->
<script lang="ts">
  import type { SentFile } from "../types";

  const { file }: { file: SentFile } = $props();

  const [KB, MB] = [2 ** 10, 2 ** 20];
  const size = $derived.by(() => {
    if (file.size >= MB) return `${(file.size / MB).toFixed(1)} MB`;
    return file.size >= KB ? `${(file.size / KB).toFixed(1)} KB` : `${file.size} B`;
  });
</script>

<a href="documents/{file.id}" download={file.name}>
  <svg viewBox="0 0 44 44" aria-hidden="true"><path d="M22 13v17M15 23l7 7 7-7" /></svg>
  <span><b>{file.name}</b><br /><span class="hint">{size}</span></span>
</a>

<style>
  a {
    display: flex;
    gap: 10px;
    align-items: center;
    margin: 4px 0;
    color: inherit;
    text-decoration: none;
  }

  svg {
    flex: none;
    width: 44px;
    border-radius: 50%;
    background: var(--button_color);
    fill: none;
    stroke: var(--button_text_color);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
</style>
