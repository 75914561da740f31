// Hashes each kind of an edition that has no hash yet. It can only add: a stored hash is never looked at again.
// After `npm run build`: npx tsx test/edition/add-hashes.ts EDITION quick|deep
import { writeFileSync } from "node:fs";
import { generate, list } from "sudoku-pack";
import { fileOf, hashOf, kindsIn, optionsOf, storedHashes } from "./hashes.ts";

/** Each kind gets as many puzzles as take this long, and three times that at the default symmetry. */
const MILLISECONDS = { quick: 12, deep: 250 };
const MOST_PUZZLES = { quick: 200, deep: 1000 };
const FEWEST_PUZZLES = { quick: 0, deep: 3 };

const [edition, depth] = [Number(process.argv[2]), process.argv[3]];
const hashes = storedHashes(edition, depth);

for (const kind of kindsIn(list({ edition }), edition, depth)) {
  if (Object.keys(hashes).some((key) => key.startsWith(`${kind} count=`))) continue;
  const weight = kind.includes("symmetry") ? 1 : 3;
  const deadline = performance.now() + MILLISECONDS[depth] * weight;
  const fewest = FEWEST_PUZZLES[depth] * weight;
  const records = [];
  for await (const record of generate({ ...optionsOf(kind, edition, depth), count: MOST_PUZZLES[depth] })) {
    records.push(record);
    if (records.length >= fewest && performance.now() > deadline) break;
  }
  hashes[`${kind} count=${records.length}`] = await hashOf(records);
}
writeFileSync(fileOf(edition, depth), `${JSON.stringify(hashes, undefined, 2)}\n`);
