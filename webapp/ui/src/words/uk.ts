export const first = import.meta.glob<string>(
  ["../../../../locales/uk/*.ftl", "../../../../locales/uk/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);

export const later = import.meta.glob<string>(
  ["../../../../locales/uk/app/*/*.ftl", "../../../../locales/uk/rules/*.ftl"],
  { query: "?raw", import: "default" },
);
