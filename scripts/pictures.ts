// Remakes docs/images/, one picture for each variant. Run with: npx tsx scripts/pictures.ts
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate } from "../src/library/generate.ts";
import { render } from "../src/library/render.ts";
import { CATALOGUE } from "../src/variants/catalogue.ts";

const IMAGES = new URL("../docs/images/", import.meta.url);
const COMBINATION = "diagonal+thermo";

const scratch = await mkdtemp(join(tmpdir(), "sudoku-pack-pictures-"));
try {
  for (const { name, side } of [...CATALOGUE, { name: COMBINATION, side: undefined }]) {
    const puzzle = generate({ variant: name, count: 1, seed: "docs" });
    const width = side ? "720px" : "400px";
    const { files } = await render(puzzle, { format: "png", key: "none", width, out: join(scratch, name) });
    await copyFile(files[0], new URL(`${name.replace("+", "-")}.png`, IMAGES));
  }
} finally {
  await rm(scratch, { recursive: true });
}
