import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

const TOP = ":matches(Program, Program > ExportNamedDeclaration)";
const FROM_THE_CONTEXT = ["fetch", "location", "history", "localStorage", "sessionStorage"];

export default defineConfig(
  { ignores: [".tests/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: { URL: true, console: true, process: true } },
  },
  {
    files: ["**/*.ts"],
    ignores: ["**/main.ts", "app/workers/*", "**/*.test*.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `${TOP} > VariableDeclaration[kind!="const"]`,
          message: "A module holds no state.",
        },
        {
          selector: `${TOP} > VariableDeclaration > VariableDeclarator[id.name!=/^[A-Z_]+$/][init.type!="ArrowFunctionExpression"]`,
          message: "A module holds only functions and CONSTANTS.",
        },
        {
          selector:
            "Program > :not(ImportDeclaration, ExportNamedDeclaration, VariableDeclaration, FunctionDeclaration, ClassDeclaration, TSInterfaceDeclaration, TSTypeAliasDeclaration, TSModuleDeclaration)",
          message: "Only a page's main.ts runs on import.",
        },
      ],
    },
  },
  {
    files: ["**/*.ts"],
    ignores: ["browser/**", "app/workers/*", "ui/storage.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        {
          globals: FROM_THE_CONTEXT.map((name) => ({ name, message: "Use the page's context." })),
          checkGlobalObject: true,
        },
      ],
    },
  },
);
