// Text is sized in `rem`, so it follows the root, and the root follows the reader.
const APPLE_BODY = "-apple-system-body";
const APPLE_USUAL_PX = 17;
const LARGE_PX = 19;

export const text = $state({ isLarge: false });

const root = document.documentElement;
const rootPixels = () => parseFloat(getComputedStyle(root).fontSize);

/** Browsers and Android size the root by themselves. An iPhone tells its setting only through a font. */
function followApple(): void {
  root.style.font = APPLE_BODY;
  const scale = Math.min(2, Math.max(1, rootPixels() / APPLE_USUAL_PX));
  root.style.font = "";
  root.style.fontSize = `${100 * scale}%`;
}

/** Styles ask `[data-large-text]`, since a media query knows nothing of a phone's setting. */
export function followTextSize(): void {
  const follow = () => {
    if (CSS.supports("font", APPLE_BODY)) followApple();
    text.isLarge = root.toggleAttribute("data-large-text", rootPixels() >= LARGE_PX);
  };
  follow();
  addEventListener("resize", follow);
}
