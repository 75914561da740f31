import { InputError } from "../core/errors.ts";
import { counted, quoted } from "../core/prose.ts";
import { DEFAULT_EDITION } from "../editions/spec.ts";
import { BOOK_PARTS, type Book, PACK_PARTS, type PuzzlesBySection, type Section } from "../layout/book.ts";
import type { Design } from "../layout/design.ts";
import { type Plan, planBook } from "../layout/plan.ts";
import { sampleOf } from "../layout/sample.ts";
import { guideFor } from "../print/guide.ts";
import { planWithCodes, qrBadge } from "../print/qr.ts";
import { commandLine } from "../print/remake.ts";
import { isSoundIsbn } from "./isbn.ts";
import type { OpenRecipe } from "./recipe.ts";
import type { Volume } from "./volumes.ts";

/** The preflight of one volume, from its puzzles or, until they are made, from samples. A refusal names the line at fault. */
export function planVolume(
  recipe: OpenRecipe,
  design: Design,
  volume: Volume,
  puzzles?: PuzzlesBySection,
): Plan {
  const { portions } = volume;
  const samples = puzzles?.map(sampleOf) ?? portions.map(({ sample }) => sample);
  const guide = recipe.keys.guide
    ? guideFor(puzzles?.flat() ?? samples.flatMap(({ specimens }) => specimens))
    : undefined;
  const book = { ...bookOf(recipe, design, volume), guide, hints: recipe.keys.hints };
  // Alone and with no page limits, a section can be refused only for faults of its own.
  const unlimited = { ...design.printer, fewestPages: undefined, mostPages: undefined, trims: undefined };
  const alone = (section: Section): Plan =>
    planBook({ parts: book.parts, key: book.key, sections: [section] }, { ...design, printer: unlimited });

  const sections = portions.map((portion, index): Section => {
    const { title, introduction, perPage, keyPerPage, symbols, qr } = portion.keys;
    const section = { ...samples[index], title, introduction, perPage, keyPerPage, symbols };
    if (!qr) return section;
    return recipe.blaming(portion.place, () => {
      const plan = planWithCodes(section.specimens, perPage, (perPage, badge) =>
        alone({ ...section, perPage, badge }),
      );
      return { ...section, perPage: plan.sections[0].perPage, badge: qrBadge(section.specimens) };
    });
  });
  try {
    return planBook({ ...book, sections }, design);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const [index, portion] of portions.entries())
      recipe.blaming(portion.place, () => alone(sections[index]));
    if (error.option === "count" && recipe.keys.sections) recipe.fail(["sections"], error.message);
    throw recipe.blamed([], error);
  }
}

function bookOf(recipe: OpenRecipe, { typeface }: Design, { number, seed }: Volume): Omit<Book, "sections"> {
  const {
    title,
    subtitle,
    author,
    publisher,
    copyright,
    introduction,
    key,
    edition = DEFAULT_EDITION,
    parts = {},
  } = recipe.keys;
  const switches = Object.entries(parts === "pack" ? PACK_PARTS : parts).filter(
    ([, value]) => value !== undefined,
  );
  const wanted = { ...BOOK_PARTS, copyright: true, introduction: true, ...Object.fromEntries(switches) };
  return {
    title,
    subtitle,
    author,
    publisher,
    key,
    volume: number,
    ...(wanted.copyright && { copyright, isbn: isbnOf(recipe, number ?? 1) }),
    ...(wanted.introduction && { introduction }),
    // The recipe's own name stays out, so that renaming it changes no byte.
    remake: seed && commandLine(["book", "RECIPE"], { seed, edition }, typeface),
    parts: wanted,
  };
}

function isbnOf(recipe: OpenRecipe, volume: number): string | undefined {
  const all = [recipe.keys.isbn ?? []].flat();
  const isbn = all.at(volume - 1)?.replace(/^\s*ISBN(-1[03]:)?[:\s]*/i, "");
  const warn = (remark: string): unknown => recipe.warnings.add(recipe.at(["isbn", volume - 1], remark));
  if (isbn === undefined && all.length > 0) {
    warn(
      `Each volume needs an ISBN of its own, and those after the first ${counted(all.length, "volume")} have none. Give a list.`,
    );
  } else if (isbn && !isSoundIsbn(isbn))
    warn(`${quoted(isbn)} does not add up as an ISBN must. Check its figures.`);
  return isbn;
}
