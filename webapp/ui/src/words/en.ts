export default import.meta.glob<string>(
  ["../../../../locales/en/*.ftl", "../../../../locales/en/app/*.ftl"],
  { query: "?raw", import: "default", eager: true },
);
