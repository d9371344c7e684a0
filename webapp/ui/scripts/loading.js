// Vite plugins that shorten the way to the first table.
import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { minifySync } from "vite";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const callOf = (file, argument) =>
  `(${read(`../src/${file}`).split("export default")[1]})(${JSON.stringify(argument)})`;

/** Puts `src/too-old.js` into the page, with its line in each language. A minifier would modernise it. */
export function tooOld() {
  const languages = readdirSync(new URL("../src/words", import.meta.url)).filter((name) =>
    /^\w\w\.ts$/.test(name),
  );
  const advice = languages.map(
    (name) => /^app-too-old = (.+)$/m.exec(read(`../../../locales/${name.slice(0, 2)}/app/app.ftl`))[1],
  );
  return {
    name: "too-old",
    transformIndexHtml: () => [{ tag: "script", children: callOf("too-old.js", advice), injectTo: "body" }],
  };
}

/** Puts `src/head-start.js` into the page itself, with the address of each language's chunk. */
export function headStart() {
  return {
    name: "head-start",
    transformIndexHtml: {
      order: "post",
      handler(_, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((chunk) => /words\/\w\w\.ts$/.test(chunk.facadeModuleId));
        const words = Object.fromEntries(chunks.map(({ name, fileName }) => [name, `./${fileName}`]));
        const call = callOf("head-start.js", words);
        return [
          { tag: "script", children: minifySync("head-start.js", call).code, injectTo: "head-prepend" },
        ];
      },
    },
  };
}

/** The server sends these as they are, so it compresses nothing while it runs. */
export function precompress() {
  return {
    name: "precompress",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const { fileName, code, source } of Object.values(bundle)) {
          if (!fileName.startsWith("assets/")) continue;
          this.emitFile({
            type: "asset",
            fileName: `${fileName}.br`,
            source: brotliCompressSync(code ?? source),
          });
          this.emitFile({
            type: "asset",
            fileName: `${fileName}.gz`,
            source: gzipSync(code ?? source, { level: 9 }),
          });
        }
      },
    },
  };
}
