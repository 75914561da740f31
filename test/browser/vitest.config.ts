import { defineConfig } from "vitest/config";

// These need Chromium on the path, so they stay out of `npm test`. Run them with `npm run test:browser`.
export default defineConfig({
  test: {
    include: ["test/browser/*.check.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
