import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const LOADERS = { ".css": "text", ".yaml": "text", ".woff2": "dataurl" } as const;

/** Bundles the command, the library, the worker and each page script into dist/. Resolves to the files bundled. */
export async function bundle(): Promise<string[]> {
  rmSync("dist", { recursive: true, force: true });
  const pages = readdirSync("src/web").filter((file) => /\.entry\.tsx?$/.test(file));
  const builds = await Promise.all([
    build({
      entryPoints: { psyker: "src/cli/main.ts", index: "src/index.ts" },
      outdir: "dist",
      bundle: true,
      metafile: true,
      splitting: true,
      format: "esm",
      platform: "node",
      target: "node26",
      mainFields: ["module", "main"],
      loader: LOADERS,
      // yargs measures its help with a library that takes 30 ms to load. This one has the same interface.
      alias: { "string-width": "fast-string-width" },
      external: ["@resvg/resvg-js", "canvas"],
      // Bundled CommonJS libraries still call require for Node's own modules.
      banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    }),
    build({
      // Inside a function, as opposed to a module, the engines' top-level names are constants to V8's compiler.
      entryPoints: ["src/node/worker.ts"],
      outfile: "dist/worker.cjs",
      bundle: true,
      metafile: true,
      format: "cjs",
      platform: "node",
      target: "node26",
      mainFields: ["module", "main"],
    }),
    build({
      entryPoints: pages.map((file) => ({ in: `src/web/${file}`, out: file.split(".")[0] })),
      outdir: "dist/web",
      bundle: true,
      metafile: true,
      minify: true,
      format: "iife",
      target: "es2024",
      loader: LOADERS,
    }),
  ]);
  return builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
