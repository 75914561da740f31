import { defineConfig } from "vitest/config";

// Installing needs the network, so these checks stay out of `npm test`. Run them with `npm run test:install`.
export default defineConfig({
  test: { include: ["test/install/*.check.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
