import { createRequire } from "node:module";
import { defineConfig } from "vitest/config";

// Required, because Vite would inline an import and break the module's own `require`.
const { browserScript } = createRequire(import.meta.url)("./packages/runner/bin/bundles.cjs");

const root = import.meta.dirname;
const SCRIPT_SUFFIX = "?script";

export default defineConfig({
  plugins: [
    {
      name: "browser-scripts",
      enforce: "pre",
      async load(id) {
        if (!id.endsWith(SCRIPT_SUFFIX)) return undefined;
        const { text } = await browserScript({ root, tools: root }, id.slice(0, -SCRIPT_SUFFIX.length));
        return `export default ${JSON.stringify(text)};`;
      },
    },
  ],
  test: {
    include: ["src/**/*.test.ts"],
    reporters: ["default", "json"],
    outputFile: ".turbo/test-results.json",
    // Generous, because no test asserts a speed and turbo runs packages side by side.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
