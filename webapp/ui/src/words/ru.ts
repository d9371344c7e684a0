export const first = import.meta.glob<string>(
  ["../../../../locales/ru/*.ftl", "../../../../locales/ru/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);

export const later = import.meta.glob<string>(
  ["../../../../locales/ru/app/*/*.ftl", "../../../../locales/ru/rules/*.ftl"],
  { query: "?raw", import: "default" },
);
