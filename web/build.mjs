// Builds the scripts and styles that Python serves and mails. With --check, lists stale files
// instead. Usage: node build.mjs [--check] [NAME…]

import { execFileSync } from "node:child_process";
import { mkdirSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { compile } from "json-schema-to-typescript";
import { format } from "prettier";

const WEB = fileURLToPath(new URL(".", import.meta.url));
const PYTHON = `${WEB}../.venv/${process.platform === "win32" ? "Scripts" : "bin"}/python`;
const PAGES = ["score", "hall", "desk", "study", "standings"];
const BANNER = "/* Generated from web/ by `npm run build`. Do not edit. */";

const page = (name) =>
  bundle({
    entryPoints: [`${name}/main.ts`, `${name}/${name}.css`].map((file) => ({
      in: file,
      out: name,
    })),
    outdir: "../boopnotation/views/assets/built",
    format: "esm",
  });

async function bundle(options) {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: WEB,
    bundle: true,
    target: "safari15.4",
    charset: "utf8",
    loader: { ".html": "text", ".svg": "dataurl" },
    banner: { js: BANNER, css: BANNER },
    write: false,
  });
  return outputFiles;
}

/** Bundle core/ as one global, so that Python's tests of it can run without Node. */
function core() {
  const files = readdirSync(`${WEB}core`).filter((file) => /^[\w-]+\.ts$/.test(file));
  const lines = files.sort().map((file) => `export * from "./core/${file}";`);
  return bundle({
    stdin: { contents: lines.join("\n"), resolveDir: WEB },
    outfile: "../tests/views/built/core.js",
    globalName: "core",
  });
}

async function replies() {
  const json = execFileSync(PYTHON, ["schema.py"], { cwd: WEB, encoding: "utf8" });
  const text = await compile(JSON.parse(json), "FromPython", {
    additionalProperties: false,
    bannerComment: "/* Generated from Python's types by `npm run build`. Do not edit. */",
    style: { printWidth: 100, bracketSpacing: true },
  });
  return [{ path: `${WEB}replies.ts`, text }];
}

async function levels() {
  const script = `import json; from boopnotation.analysis.levels import LEVELS
print(json.dumps([level._asdict() for level in LEVELS]))`;
  const json = execFileSync(PYTHON, ["-c", script], { cwd: `${WEB}..`, encoding: "utf8" });
  const source = `/* Generated from analysis/levels.py by \`npm run build\`. Do not edit. */
    export const LEVELS = ${json};`;
  const text = await format(source, { parser: "typescript", printWidth: 100 });
  return [{ path: `${WEB}core/levels.ts`, text }];
}

const builds = {
  replies,
  levels,
  ...Object.fromEntries(PAGES.map((name) => [name, () => page(name)])),
  core,
};

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});

for (const name of positionals.length ? positionals : Object.keys(builds)) {
  if (!builds[name]) throw new Error(`The builds are ${Object.keys(builds).join(", ")}.`);
  for (const { path, text } of await builds[name]()) {
    if (!values.check) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
      console.error(`${relative(WEB, path)} is stale. Run \`npm run build\` in web/.`);
      process.exitCode = 1;
    }
  }
}
