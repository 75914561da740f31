import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Only a guard against hangs: no test measures time.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // Tests share no state, and reusing a worker keeps the solvers' compiled code warm.
    isolate: false,
    maxWorkers: "100%",
  },
});
