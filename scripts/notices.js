// A Vite plugin. Minifying drops the notices of other people's code, and their licences ask that we keep them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const REMARKS = {
  "@twa-dev/sdk": "It holds Telegram's own telegram-web-app.js, which states no licence of its own.",
};

/** Writes `assets/licenses.txt`: our licence, then that of each package that has code in the bundle. */
export function notices() {
  return {
    name: "notices",
    generateBundle(_, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
      const folders = [...new Set(modules.flatMap(packageOf))].sort();
      const parts = [readFileSync(here("../LICENSE"), "utf8"), ...folders.map(noticeOf)];
      const source = parts.map((part) => `${part.trim()}\n`).join(`\n${"=".repeat(80)}\n\n`);
      this.emitFile({ type: "asset", fileName: "assets/licenses.txt", source });
    },
  };
}

function packageOf(module) {
  // The bundler adds helpers of its own.
  const bundler = /^\0(vite|rolldown)\b/.exec(module);
  if (bundler) return [here(`../node_modules/${bundler[1]}`)];
  return /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(module) ?? [];
}

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const by = author ? `, by ${author.name ?? author}` : "";
  const heading = `${name} ${version} (${license})${by}`;
  return [heading, REMARKS[name], licenceText(folder, license)].filter(Boolean).join("\n\n");
}

function licenceText(folder, license) {
  const own = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // Vite's goes on to list what its own program holds, and we ship none of that.
  if (own) return readFileSync(join(folder, own), "utf8").replace(/# Licenses of bundled[^]*/, "");
  // Fluent's packages name their licence and leave its text out.
  if (license === "Apache-2.0") return readFileSync(here("apache-2.0.txt"), "utf8");
  throw new Error(`${folder} has no licence text to ship with its code.`);
}
