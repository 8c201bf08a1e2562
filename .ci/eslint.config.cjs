// The usual rules, for the JavaScript that life carries to run under Node.
module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { sourceType: "commonjs", globals: { process: "readonly" } } },
];
