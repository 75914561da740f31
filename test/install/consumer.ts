// A user's program. It is compiled against the installed package's types, and then run.
import { check, generate, InputError, makeBooks, makePack, type Recipe, read } from "sudoku-pack";

const levels: string[] = [];
for await (const { level } of generate({ level: "hard", count: 1, seed: "install" })) levels.push(level);

const { pages } = await makePack({ count: 4, seed: "install", out: "library.pdf", puzzles: "library.jsonl" });

const verdicts: string[] = [];
for await (const { verdict } of check(read("library.jsonl"))) verdicts.push(verdict);

// @ts-expect-error A count is a number. Were the types lost, this line would compile.
const recipe: Recipe = { title: "Wrong", count: "many" };
const [{ error }] = await makeBooks({ name: "wrong", recipe });

console.log(JSON.stringify({ levels, pages, verdicts, refused: error instanceof InputError }));
