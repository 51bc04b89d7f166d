import js from "@eslint/js";
import globals from "globals";

// Paths are from the project's root, where `npm run lint` starts ESLint to reach the sample.
export default [
  js.configs.recommended,
  { files: ["tests/engines/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["samples/phaser/*.js"], languageOptions: { globals: globals.browser } },
];
