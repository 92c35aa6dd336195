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

/** Python's tests must run without Node, so they are given these modules' exports as a global. */
const forTests = (name, modules) => ({
  stdin: {
    contents: modules.map((file) => `export * from "./${file}";`).join("\n"),
    resolveDir: WEB,
  },
  outfile: `../tests/views/built/${name}.js`,
  globalName: name,
});

const core = readdirSync(`${WEB}core`).filter((file) => /^[\w-]+\.ts$/.test(file));
const builds = {
  ...Object.fromEntries(PAGES.map((name) => [name, page(name)])),
  core: forTests(
    "core",
    core.sort().map((file) => `core/${file}`),
  ),
  pages: forTests("pages", ["browser/context.ts", "score/score.ts", "study/study.ts"]),
};

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean" } },
  allowPositionals: true,
});

for (const name of positionals.length ? positionals : Object.keys(builds)) {
  if (!builds[name]) throw new Error(`The builds are ${Object.keys(builds).join(", ")}.`);
  const { outputFiles } = await build({
    ...builds[name],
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
