import js from "@eslint/js";
import globals from "globals";

// Pupils' and teachers' text must reach the page only as text.
const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({ property }));

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: "error", "no-eval": "error", "no-restricted-properties": ["error", ...markup] } },
];
