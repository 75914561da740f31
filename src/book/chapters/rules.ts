import { pensFor } from "../../draw/pens.ts";
import { shapeFor } from "../../draw/symbols.ts";
import type { Type } from "../../draw/typeface.ts";
import { sketchOf } from "../../variants/picture-sketch.ts";
import type { Chapter, Layout } from "../chapter.ts";
import { type Design, designFor } from "../design.ts";
import { type Block, clinging, prose } from "../flow.ts";
import type { Kind } from "../kinds.ts";
import { workedExamples } from "./guide.ts";
import { measureOf, textChapter } from "./text.ts";

export function rules(layout: Layout): Chapter[] {
  const { book, design, kinds, rulesInBrief } = layout;
  if (!book.parts.rules || rulesInBrief) return [];
  const { typeface, type, wording } = design;
  const width = measureOf(layout);
  const blocks = kinds.flatMap((kind) => {
    const told = [
      ...clinging(prose(kind.name, width, typeface, type.strong, type.text.size * 1.3)),
      ...prose(kind.rules, width, typeface, { ...type.text, leading: 1.5 }, type.text.size * 0.2),
      ...legend(kind, type.text),
      ...examples(kind, type.text, design),
    ];
    const worked = workedExamples(kind, { ...layout, design: designFor(kind, design) });
    return worked.length > 0 ? [...clinging(told), ...worked] : told;
  });
  return [textChapter("rules", wording.say("heading.rules"), blocks, layout)];
}

/** The rules as they stand above a page of puzzles. */
export function briefRules(kinds: readonly Kind[], width: number, design: Design): Block[] {
  const type = { size: design.type.small.size, leading: 1.35 };
  return kinds.flatMap((kind) => [
    ...prose(kinds.length > 1 ? `${kind.name}: ${kind.rules}` : kind.rules, width, design.typeface, type),
    ...legend(kind, type),
    ...examples(kind, type, design),
  ]);
}

/** The side of a square in an example, in ems of the text beside it. */
const EXAMPLE_SQUARE = 2.65;

function examples({ specimen, symbols }: Kind, { size }: Type, { inking, typeface }: Design): Block[] {
  const square = size * EXAMPLE_SQUARE;
  const sketch = sketchOf(specimen.board, { square, pens: pensFor(square, inking), typeface, symbols });
  const frames = specimen.parts.flatMap(({ variant }) => variant.art?.example?.(sketch) ?? []);
  return frames.map((frame) => ({ frame, before: size * 0.5 }));
}

/** A puzzle's givens may lack a shape, and no reader could guess which. */
function legend({ specimen, symbols }: Kind, { size }: Type): Block[] {
  if (symbols !== "shapes") return [];
  const [radius, count] = [size * 0.65, specimen.board.size];
  const marks = Array.from({ length: count }, (_, index) =>
    shapeFor(index + 1, { x: radius * (1 + 2.8 * index), y: radius }, radius, {
      layer: "text",
      role: "text",
      fill: 1,
    }),
  );
  return [{ frame: { width: 2.8 * radius * count, height: 2.4 * radius, marks }, before: size * 0.4 }];
}
