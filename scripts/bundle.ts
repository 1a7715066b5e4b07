import { readdirSync, rmSync } from "node:fs";
import { isBuiltin } from "node:module";
import { build, type Plugin } from "esbuild";

const LOADERS = { ".css": "text", ".yaml": "text", ".woff2": "dataurl" } as const;

/** Importing one of Node's own modules runs all its lazy getters, which loads others and slows every command's start. */
const UNWRAPPED_BUILTINS: Plugin = {
  name: "unwrapped-builtins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[\w:/]+$/ }, ({ path }) => (isBuiltin(path) ? { path, namespace: "builtin" } : undefined));
    onLoad({ filter: /^/, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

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
      external: ["@resvg/resvg-js", "canvas"],
      plugins: [UNWRAPPED_BUILTINS],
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
