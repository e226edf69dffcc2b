import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML", "dangerouslySetInnerHTML"];

export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error", "no-shadow": "error" } },
  {
    files: ["src/studio/web/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...markupSinks.map((property) => ({ property, message: "Users' text stays text: use `html`." })),
      ],
    },
  },
  {
    files: ["web/site/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.worker, ENGINE_FILES: "readonly", SITE: "readonly" } },
  },
  // These run in Node.js, and hand some of their functions to the browser.
  {
    files: ["tests/*/*.js", "bench/*.mjs", "cmake/*.mjs", "tests/web/*.js", "web/{engine,node}/*.js", "web/**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
