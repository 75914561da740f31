import type { Design } from "../book/design.ts";
import type { Walk } from "../book/walkthrough.ts";
import type { Grid } from "../core/board.ts";
import { cellName } from "../core/cell.ts";
import { digitsOf } from "../core/digits.ts";
import { InputError, WorkError } from "../core/errors.ts";
import { wholeNumber } from "../core/options.ts";
import { counted } from "../core/prose.ts";
import type { Candidate } from "../logic/step.ts";
import { type Moment, type Solve, solveOf } from "../teach/moment.ts";
import { type Mistake, mistakesIn, nextMove } from "../teach/next-move.ts";
import { Notation } from "../teach/notation.ts";
import { keyMoves, type Passage, passagesOf } from "../teach/passages.ts";
import { sentenceOf } from "../teach/sentence.ts";
import type { Puzzle } from "../variants/puzzle.ts";
import type { ProvedRecord } from "../variants/record.ts";
import { examine } from "./examine.ts";
import { writingFiles } from "./files.ts";
import type { DesignOptions } from "./layout-options.ts";
import { filesBehind, findAll, type Puzzles, placeName, type Source } from "./read.ts";

export interface ExplainOptions extends Pick<DesignOptions, "language" | "symbols"> {
  /** Explain only this puzzle, counted from 1. */
  readonly number?: number;
  /** A part-filled grid of the puzzle. The explanation is then its wrong digits, or else the next move. */
  readonly grid?: Source;
  /** Give each single a passage of its own, instead of folding runs of them. */
  readonly allSteps?: boolean;
  readonly signal?: AbortSignal;
}

export interface WalkthroughOptions extends ExplainOptions, Omit<DesignOptions, "stock"> {
  /** The PDF, or `-` for standard output. */
  readonly out: string;
}

export interface ExplainedStep {
  /** As in a record; or `mistake`, which strikes a wrong digit from a part-filled grid. */
  readonly technique: string;
  /** A digit that is placed also leaves the squares that see it, without being listed under `strike`. */
  readonly place: readonly { readonly cell: string; readonly digit: number }[];
  readonly strike: ExplainedStep["place"];
  /** In the hunt for a fleet: the squares shown to hold a ship, and to hold none. */
  readonly taken?: readonly string[];
  readonly vacant?: readonly string[];
  readonly text: string;
}

export interface Explanation {
  /** The puzzle's place among those given, from 1. */
  readonly number: number;
  readonly record: ProvedRecord;
  /** Every step, with none folded. */
  readonly steps: readonly ExplainedStep[];
  /** The whole explanation, with a numbered passage on each line. */
  readonly text: string;
  /** False if the techniques ran out first, as they do when the level is `beyond`. */
  readonly finished: boolean;
}

/** A puzzle that has been proved, and as much of its solve as was asked for. */
interface Study extends Solve {
  readonly number: number;
  readonly record: ProvedRecord;
  readonly puzzle: Puzzle;
  readonly notation: Notation;
  readonly mistakes: readonly Mistake[];
  /** The part-filled grid, if there is one. */
  readonly grid?: Grid;
}

/** Each takes several pages. */
const MOST_WALKS = 100;

/** Proves each puzzle, and tells how a person solves it, in the steps that grade it. */
export async function* explain(puzzles: Puzzles, options: ExplainOptions = {}): AsyncGenerator<Explanation> {
  const design = await (await import("./design.ts")).loadDesign(options);
  for await (const study of studiesOf(puzzles, options, design)) {
    const { number, record, finished, moments, mistakes, notation, puzzle } = study;
    const { title, passages, ending } = walkOf(study, () => !options.allSteps);
    const lines = passages.map((passage, index) => `${index + 1}. ${passage.title}. ${passage.text}`);
    const steps = [
      ...mistakes.map(({ text, ...wrong }) => ({
        technique: "mistake",
        place: [],
        strike: [named(wrong, puzzle)],
        text,
      })),
      ...moments.map((moment) => explained(moment, notation)),
    ];
    yield { number, record, steps, text: [title, ...lines, ending].filter(Boolean).join("\n"), finished };
  }
}

/** Writes the explanation as a PDF, with a diagram of each key move. */
export async function makeWalkthrough(
  puzzles: Puzzles,
  options: WalkthroughOptions,
): Promise<{ readonly count: number; readonly pages: number; readonly finished: boolean }> {
  const [{ loadDesign, filesOfDesign }, { printBinding }, { walkthroughOf }] = await Promise.all([
    import("./design.ts"),
    import("./print.ts"),
    import("../book/walkthrough.ts"),
  ]);
  const { out, grid, signal, allSteps } = options;
  const design = await loadDesign(options);
  const inputs = [
    ...filesBehind(puzzles),
    ...filesOfDesign(options),
    ...(typeof grid === "string" ? [grid] : []),
  ];
  return writingFiles({ inputs, signal }, async (files) => {
    files.claim(out, "out");
    const walks: Walk[] = [];
    let finished = true;
    for await (const study of studiesOf(puzzles, options, design)) {
      if (walks.length === MOST_WALKS) {
        throw new InputError(
          `A walkthrough holds ${MOST_WALKS} puzzles at most. Choose one, or split the file.`,
          "number",
        );
      }
      const key = keyMoves(study.moments);
      walks.push({ ...walkOf(study, (moment) => !allSteps && !key.has(moment)), keyMoves: key });
      finished &&= study.finished;
    }
    const { book, binding } = walkthroughOf(walks, design);
    await printBinding({ book, design }, binding, [], { files, path: out, signal });
    return { count: walks.length, pages: binding.pageCount, finished };
  });
}

async function* studiesOf(puzzles: Puzzles, options: ExplainOptions, design: Design): AsyncGenerator<Study> {
  const wanted =
    options.number === undefined
      ? undefined
      : wholeNumber(options.number, "number", 1, Number.MAX_SAFE_INTEGER);
  const { checkSymbols } = await import("../book/kinds.ts");
  let number = 0;
  let held: Study | undefined;
  for await (const found of findAll(puzzles)) {
    options.signal?.throwIfAborted();
    if (++number !== (wanted ?? number)) continue;
    if ("error" in found) throw new InputError(`${placeName(found.place)}: ${found.error}`);
    if (held)
      throw new InputError(
        "A part-filled grid belongs to one puzzle, but there are several. Give its number.",
        "number",
      );
    const { puzzle } = found;
    checkSymbols(puzzle, design.symbols);
    const { proved, problems } = examine(puzzle, found.record);
    if (!proved) throw new WorkError(`${placeName(found.place)}: ${problems[0].message}`);
    const notation = new Notation(puzzle.board, design);
    const study = { number, record: proved.record, puzzle, notation, mistakes: [] };
    if (options.grid === undefined) yield { ...study, ...solveOf(puzzle) };
    else {
      const grid = await (await import("./part-filled.ts")).partFilled(options.grid, puzzle, design.symbols);
      const mistakes = mistakesIn(grid, puzzle, proved.solution, notation);
      held = {
        ...study,
        grid,
        mistakes,
        ...(mistakes.length ? { moments: [], finished: true } : nextMove(puzzle, grid)),
      };
    }
    if (wanted) break;
  }
  if (wanted && number < wanted) {
    throw new InputError(
      `There is no puzzle ${wanted}: there ${number === 1 ? "is" : "are"} ${counted(number, "puzzle")}.`,
      "number",
    );
  }
  if (held) yield held;
}

function walkOf(study: Study, folds: (moment: Moment) => boolean): Omit<Walk, "keyMoves"> {
  const { number, record, puzzle, notation, moments, mistakes, grid, finished } = study;
  const { wording } = notation;
  const passages: Passage[] = [
    ...mistakes.map(({ text }) => ({ title: wording.say("explain.mistake"), text })),
    ...passagesOf(moments, notation, folds),
  ];
  const title = wording.say("explain.puzzle", { number, level: wording.say(`level.${record.level}`) });
  const solved = !grid || passages.length === 0;
  const ending = finished && !solved ? undefined : wording.say(finished ? "explain.solved" : "explain.stuck");
  return {
    title,
    puzzle: { ...puzzle, givens: grid ?? puzzle.givens },
    passages,
    ending,
    answer: finished && solved ? record : undefined,
  };
}

function explained(moment: Moment, notation: Notation): ExplainedStep {
  const { puzzle, step } = moment;
  const names = (cells: readonly number[]): string[] =>
    cells.map((cell) => cellName(cell, puzzle.board.side));
  return {
    technique: step.technique,
    place: step.place.map((each) => named(each, puzzle)),
    strike: step.strike.flatMap(({ cell, digits }) =>
      digitsOf(digits).map((digit) => named({ cell, digit }, puzzle)),
    ),
    ...(step.settle && { taken: names(step.settle.taken), vacant: names(step.settle.vacant) }),
    text: sentenceOf(moment, notation),
  };
}

function named({ cell, digit }: Candidate, { board }: Puzzle): ExplainedStep["place"][number] {
  return { cell: cellName(cell, board.side), digit };
}
