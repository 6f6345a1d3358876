import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/", "playwright-report/", "**/.venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { ignores: ["assets/"], languageOptions: { globals: globals.nodeBuiltin } },
  // These also hold functions that run in the page.
  { files: ["bench/**", "tests/**"], languageOptions: { globals: globals.browser } },
  { files: ["assets/start.js"], languageOptions: { sourceType: "script", ecmaVersion: 2015, globals: globals.browser } },
  { files: ["assets/crash.js", "assets/translation.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["assets/sw.js", "assets/worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
];
