// Writes the `wire.ts` files from the Python types. With --check, it only says whether they are stale.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { resolveConfig } from "prettier";

const inRepo = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** The compiler wants a tuple's parts as its `items`, and an open object said to be open. */
function forCompiler(_key, node) {
  if (node?.type === "object" && !node.properties) return { additionalProperties: true, ...node };
  if (!node?.prefixItems) return node;
  const { prefixItems, ...rest } = node;
  return { ...rest, items: prefixItems };
}

const python = existsSync(inRepo(".venv/bin/python")) ? inRepo(".venv/bin/python") : "python3";
const printed = execFileSync(python, ["-m", "webapp.schema"], { cwd: inRepo(""), encoding: "utf8" });
const { protocol, games } = JSON.parse(printed, forCompiler);
const files = [
  ["webapp/ui/src/wire.ts", protocol],
  ...Object.entries(games).map(([id, schema]) => [`webapp/ui/src/games/${id}/wire.ts`, schema]),
];

for (const [name, schema] of files) {
  const path = inRepo(name);
  const fresh = await compile(schema, "Wire", {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: "// Generated from the Python types by `npm run wire -w webapp/ui`. Do not edit.",
    style: { printWidth: (await resolveConfig(path)).printWidth, bracketSpacing: true, trailingComma: "all" },
  });
  if (!process.argv.includes("--check")) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, fresh);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== fresh) {
    console.error(`${name} is stale. Run: npm run wire -w webapp/ui`);
    process.exitCode = 1;
  }
}
