export default import.meta.glob<string>(
  ["../../../../locales/uk/*.ftl", "../../../../locales/uk/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
