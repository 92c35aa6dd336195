// node build.mjs [--check] [NAME…] builds what Python serves and mails, or says what is stale.

import { mkdirSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const WEB = fileURLToPath(new URL(".", import.meta.url));
const PAGES = ["score", "hall", "desk", "study", "standings"];
const BANNER = "/* Generated from web/ by `npm run build`. Do not edit. */";

const page = (name) => ({
  entryPoints: [`${name}/main.ts`, `${name}/${name}.css`].map((file) => ({ in: file, out: name })),
  outdir: "../boopnotation/views/assets/built",
  format: "esm",
});

/** All of core as the global `core`, for Python's tests, which must run without Node. */
function core() {
  const modules = readdirSync(`${WEB}core`).filter((name) => /^[\w-]+\.ts$/.test(name));
  const contents = modules.sort().map((name) => `export * from "./core/${name}";`);
  return {
    stdin: { contents: contents.join("\n"), resolveDir: WEB },
    outfile: "../tests/views/built/core.js",
    globalName: "core",
  };
}

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});

for (const name of positionals.length ? positionals : [...PAGES, "core"]) {
  const { outputFiles } = await build({
    ...(name === "core" ? core() : page(name)),
    absWorkingDir: WEB,
    bundle: true,
    target: "safari15.4",
    charset: "utf8",
    loader: { ".html": "text" },
    banner: { js: BANNER, css: BANNER },
    write: false,
  });
  for (const { path, text } of outputFiles) {
    if (!values.check) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
      console.error(`${relative(WEB, path)} is stale. Run \`npm run build\` in web/.`);
      process.exitCode = 1;
    }
  }
}
