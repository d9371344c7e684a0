export default import.meta.glob<string>(
  ["../../../../locales/ru/*.ftl", "../../../../locales/ru/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
