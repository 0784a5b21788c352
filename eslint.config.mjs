import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist"] },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["src/boot/*.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.builtin, ...globals.browser, wasm_bindgen: "readonly" },
    },
  },
  { files: ["src/boot/page.js"], languageOptions: { ecmaVersion: 5 } },
];
