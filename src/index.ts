export {
  type BookOptions,
  type BookResult,
  makeBooks,
  type Recipe,
  type RecipeResult,
  type RecipeSource,
} from "./api/book.ts";
export { type DailyOptions, makeDaily } from "./api/daily.ts";
export {
  type ExplainedStep,
  type ExplainOptions,
  type Explanation,
  explain,
  makeWalkthrough,
  type WalkthroughOptions,
} from "./api/explain.ts";
export { type Control, type GenerateOptions, generate, type Progress } from "./api/generate.ts";
export { type ListOptions, list } from "./api/list.ts";
export { type LayoutOptions, makePack, type PackOptions, type PackResult } from "./api/pack.ts";
export { type RenderOptions, render } from "./api/render.ts";
export { type StarterOptions, writeStarter } from "./api/starter.ts";
export { type WriteOptions, write } from "./api/write.ts";
export { check, type Report } from "./check/check.ts";
export type { Problem } from "./check/examine.ts";
export { InputError, WorkError } from "./core/errors.ts";
export type { Json, JsonObject } from "./core/json.ts";
export type { Level } from "./core/level.ts";
export type { Symmetry } from "./core/symmetry.ts";
export type { Offer } from "./editions/editions.ts";
export type { PuzzleOptions } from "./generate/plan.ts";
export { type Puzzles, type ReadOptions, read, type Source } from "./input/read.ts";
export type { Figures, SectionFigures } from "./print/figures.ts";
export type { DataFormat, PictureFormat } from "./print/format.ts";
export type { Delivery } from "./print/output.ts";
export type { GeneratedRecord, Origin, ProvedRecord, PuzzleRecord } from "./variants/record.ts";
