// Vite plugins that shorten the way to the first table.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { minifySync } from "vite";

/** Puts `src/head-start.js` into the page itself, with the address of each language's chunk. */
export function headStart() {
  return {
    name: "head-start",
    transformIndexHtml: {
      order: "post",
      handler(_, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((chunk) => /words\/\w\w\.ts$/.test(chunk.facadeModuleId));
        const words = Object.fromEntries(chunks.map(({ name, fileName }) => [name, `./${fileName}`]));
        const source = readFileSync(new URL("../src/head-start.js", import.meta.url), "utf8");
        const call = `(${source.split("export default")[1]})(${JSON.stringify(words)})`;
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
