import { readdirSync } from "node:fs";
import type { Fixture } from "./fixture.ts";

export const FIXTURE_FOLDER = new URL("fixtures/", import.meta.url);

/** Every fixture, by its variant's name. */
export const FIXTURES = new Map<string, Fixture>();
for (const file of readdirSync(FIXTURE_FOLDER).sort()) {
  const name = file.replace(/\.ts$/, "");
  FIXTURES.set(name, (await import(`./fixtures/${name}.ts`)).default);
}

export function fixtureOf(name: string): Fixture {
  const fixture = FIXTURES.get(name);
  if (!fixture) throw new Error(`${name} has no fixture. Write test/variants/fixtures/${name}.ts.`);
  return fixture;
}

export const PATTERNS = [...FIXTURES].flatMap(([variant, { patterns = [] }]) =>
  patterns.map((pattern) => ({ variant, ...pattern })),
);

export const MIXES = [...FIXTURES.values()].flatMap(({ mixes = [] }) => mixes);

export const AWKWARD = Object.fromEntries(
  [...FIXTURES.values()].flatMap(({ awkward = {} }) => Object.entries(awkward)),
);
