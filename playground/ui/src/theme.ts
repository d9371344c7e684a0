// Telegram's theme parameters. The page is painted with the same ones that the Mini App gets.

const LIGHT = {
  bg_color: "#ffffff",
  secondary_bg_color: "#efeff4",
  section_bg_color: "#ffffff",
  header_bg_color: "#ffffff",
  bottom_bar_bg_color: "#f2f2f7",
  section_separator_color: "#dcdde1",
  text_color: "#000000",
  hint_color: "#6d7278",
  subtitle_text_color: "#6d7278",
  section_header_text_color: "#6d7278",
  link_color: "#1c73c0",
  accent_text_color: "#1c73c0",
  destructive_text_color: "#d13438",
  button_color: "#2178c4",
  button_text_color: "#ffffff",
};

export type Theme = typeof LIGHT;

const DARK: Theme = {
  bg_color: "#17212b",
  secondary_bg_color: "#232e3c",
  section_bg_color: "#17212b",
  header_bg_color: "#17212b",
  bottom_bar_bg_color: "#17212b",
  section_separator_color: "#2c3948",
  text_color: "#f5f5f5",
  hint_color: "#93a4b5",
  subtitle_text_color: "#93a4b5",
  section_header_text_color: "#6ab3f3",
  link_color: "#6ab3f3",
  accent_text_color: "#6ab3f3",
  destructive_text_color: "#f26b70",
  button_color: "#3a76b0",
  button_text_color: "#ffffff",
};

export const themeFor = (dark: boolean): Theme => (dark ? DARK : LIGHT);

const HUES = [25, 250, 150, 310, 70, 200];

/** The hue of a person's avatar and name. */
export const hueOf = (id: number): number => HUES[id % HUES.length] ?? 0;
