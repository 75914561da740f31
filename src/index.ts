export { InputError, WorkError } from "./core/errors.ts";
export type { Json, JsonObject } from "./core/json.ts";
export type { Level } from "./core/level.ts";
export type { PuzzleOptions } from "./generate/plan.ts";
export type { Symmetry } from "./generate/symmetry.ts";
export {
  type BookOptions,
  type BookResult,
  makeBooks,
  type Recipe,
  type RecipeResult,
  type RecipeSource,
} from "./library/book.ts";
export { type StarterOptions, writeStarter } from "./library/books/starter.ts";
export { check, type Report } from "./library/check.ts";
export { type DailyOptions, makeDaily } from "./library/daily.ts";
export type { Problem } from "./library/examine.ts";
export {
  type ExplainedStep,
  type ExplainOptions,
  type Explanation,
  explain,
  makeWalkthrough,
  type WalkthroughOptions,
} from "./library/explain.ts";
export { type Control, type GenerateOptions, generate, type Progress } from "./library/generate.ts";
export type { Figures, SectionFigures } from "./library/output/figures.ts";
export type { DataFormat, PictureFormat } from "./library/output/format.ts";
export type { Delivery } from "./library/output/output.ts";
export { type LayoutOptions, makePack, type PackOptions, type PackResult } from "./library/pack.ts";
export { type Puzzles, type ReadOptions, read, type Source } from "./library/read.ts";
export { type RenderOptions, render } from "./library/render.ts";
export { type WriteOptions, write } from "./library/write.ts";
export { allOffers as list, type Offer } from "./variants/offers.ts";
export type { GeneratedRecord, Origin, ProvedRecord, PuzzleRecord } from "./variants/record.ts";
