// Type-checks and lints each page's scripts as the page has them: joined into one module.

import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import js from "@eslint/js";
import { Linter } from "eslint";
import ts from "typescript";

const FOLDER = "boopnotation/views/assets/";
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ES2022,
  moduleDetection: ts.ModuleDetectionKind.Force,
  skipDefaultLibCheck: true,
  types: [],
};
// TypeScript finds undefined names, and knows the browser's.
const RULES = { ...js.configs.recommended.rules, "no-undef": "off" };

process.chdir(fileURLToPath(new URL(`../${FOLDER}`, import.meta.url)));
const read = (name) => readFileSync(name, "utf8");
const filesEndingIn = (ending) => readdirSync(".").filter((name) => name.endsWith(ending));

function pageOf(name) {
  const html = read(name).replace(/{% include "([\w-]+\.html)" %}/g, (_, part) => read(part));
  const scripts = html.match(/{% set .*scripts.*%}/)?.[0].match(/[\w-]+\.js\b/g) ?? [];
  const places = scripts.flatMap((script) => read(script).match(/.*\n/g).map((_, line) => `${script}:${line + 1}`));
  return { name, html, scripts, places, source: scripts.map(read).join("") };
}

function typeErrors({ html, places, source }) {
  const tags = [...html.matchAll(/<(\w+)[^<>]* id="([\w-]+)"/g)];
  const ids = tags.map(([, tag, id]) => `"${id}": ElementOf<"${tag}">;`);
  const made = { "joined.js": source, "ids.d.ts": `interface Ids { ${ids.join(" ")} }` };
  const host = ts.createCompilerHost(OPTIONS);
  host.readFile = (name) => made[name] ?? ts.sys.readFile(name);
  const program = ts.createProgram([...Object.keys(made), "types.d.ts"], OPTIONS, host);
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText, code }) => {
    const line = file?.getLineAndCharacterOfPosition(start).line ?? 0;
    const place = file?.fileName === "joined.js" ? places[line] : `${file?.fileName}:${line + 1}`;
    return { place, message: ts.flattenDiagnosticMessageText(messageText, "\n"), rule: `TS${code}` };
  });
}

function lintErrors({ places, source }) {
  const messages = new Linter().verify(source, { rules: RULES, languageOptions: { ecmaVersion: 2022 } });
  return messages.map(({ line, message, ruleId }) => ({ place: places[line - 1], message, rule: ruleId }));
}

const pages = filesEndingIn(".html").map(pageOf).filter((page) => page.scripts.length);
const problems = new Map();
for (const page of pages) {
  for (const { place, message, rule } of [...typeErrors(page), ...lintErrors(page)]) {
    const text = `${FOLDER}${place}: ${message} [${rule}]`;
    if (!problems.has(text)) problems.set(text, { place, rule, seenIn: new Set() });
    problems.get(text).seenIn.add(page.name);
  }
}

function fail(text) {
  console.error(text);
  process.exitCode = 1;
}

for (const [text, { place, rule, seenIn }] of problems) {
  // A name in a shared script is unused only if no page uses it.
  const isUsed = pages.some((page) => page.places.includes(place) && !seenIn.has(page.name));
  if (rule !== "no-unused-vars" || !isUsed) fail(`${text} (in ${[...seenIn].join(", ")})`);
}
for (const script of filesEndingIn(".js")) {
  if (!pages.some((page) => page.scripts.includes(script))) fail(`${FOLDER}${script}: No page includes it.`);
}
if (!process.exitCode) console.log(`The scripts of ${pages.length} pages pass TypeScript and ESLint.`);
