import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["public/", "target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/**/*.js", "src/**/*.js"], languageOptions: { globals: globals.browser } },
  // Tests and benchmarks run in Node and hand functions to the page.
  {
    files: ["tests/**/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
