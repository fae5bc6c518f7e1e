import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["web/js/*/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "MetaProperty", message: "Bundling moves this module: use assetUrl." },
      ],
    },
  },
  { files: ["web/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // It must parse in the very browsers that it turns away.
    files: ["web/js/runtime/guard.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2015 },
    rules: { "no-var": "off", "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  { files: ["tools/**"], languageOptions: { globals: globals.node } },
];
