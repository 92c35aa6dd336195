const PAGES = "score|hall|desk|study|standings";
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-circles", {}, { circular: true }),
    forbid(
      "only-our-own-code",
      { pathNot: "^app/|\\.test\\.ts$" },
      { dependencyTypesNot: ["local"] },
    ),
    forbid(
      "core-imports-only-core",
      { path: "^core/", pathNot: "\\.test\\.ts$" },
      { pathNot: "^(core/|replies)|/(record|book)/\\w+\\.json$" },
    ),
    forbid(
      "shared-code-imports-no-page",
      { pathNot: `^(${PAGES}|app)/` },
      { path: `^(${PAGES}|app)/` },
    ),
    forbid("ui-keeps-no-games", { path: "^ui/" }, { path: "^phone/" }),
    forbid(
      "no-page-imports-another",
      { path: `^(${PAGES})/` },
      { path: `^(${PAGES}|app)/`, pathNot: "^$1/" },
    ),
    forbid(
      "only-main-knows-the-browser",
      { pathNot: "^browser/|^app/shell|/main\\.ts$" },
      { path: "^browser/" },
    ),
  ],
  options: { tsPreCompilationDeps: true, exclude: "^\\.tests/", doNotFollow: "node_modules" },
};
