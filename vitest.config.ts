import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    // Generous, because no test asserts a speed and turbo runs packages side by side.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
