import { defineConfig } from "vitest/config";

// The deep hashes take minutes, so they stay out of `npm test`. Run them with `npm run test:editions`.
export default defineConfig({
  test: {
    include: ["test/edition/*.check.ts"],
    testTimeout: 120_000,
    server: { deps: { external: [/dist/] } },
  },
});
