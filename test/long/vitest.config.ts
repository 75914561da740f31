import { defineConfig } from "vitest/config";
import usual from "../../vitest.config.ts";

// These take minutes, so they stay out of `npm test`. Run them with `npm run test:long`.
export default defineConfig({
  test: {
    ...usual.test,
    include: ["test/long/*.check.ts"],
    // A reused worker keeps what earlier files loaded, such as pdf.js's slow Array.push, and the hashes then crawl.
    isolate: true,
    server: { deps: { external: [...usual.test.server.deps.external, /dist/] } },
  },
});
