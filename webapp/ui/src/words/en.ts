export const first = import.meta.glob<string>(
  ["../../../../locales/en/*.ftl", "../../../../locales/en/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);

export const later = import.meta.glob<string>(
  ["../../../../locales/en/app/*/*.ftl", "../../../../locales/en/rules/*.ftl"],
  { query: "?raw", import: "default" },
);
