import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "pkg", "target", ".tools", "fuzz"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: "error", "no-unused-vars": ["error", { argsIgnorePattern: "^_", varsIgnorePattern: "^_" }] },
  },
  {
    files: ["web/boot.js", "web/worker.js", "web/service-worker.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.worker, BUILD: "readonly", wasm_bindgen: "readonly" } },
  },
];
