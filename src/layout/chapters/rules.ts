import { pensFor } from "../../draw/pens.ts";
import { group } from "../../draw/shapes.ts";
import { isDrawn, PICTURE_BOOST, symbolFor } from "../../draw/symbols.ts";
import { SHARE_LEFT, type Type } from "../../draw/typeface.ts";
import { drawingOf } from "../../variants/picture-drawing.ts";
import type { Chapter, Layout, PlannedSection } from "../chapter.ts";
import { type Design, designFor } from "../design.ts";
import { type Block, clinging, prose } from "../flow.ts";
import type { Kind } from "../kinds.ts";
import { workedExamples } from "./guide.ts";
import { display, measureOf, textChapter } from "./text.ts";

export function rules(layout: Layout): Chapter[] {
  const { book, design, kinds, rulesInBrief } = layout;
  if (!book.parts.rules || rulesInBrief) return [];
  const { typeface, type, wording } = design;
  const width = measureOf(layout);
  const blocks = kinds.flatMap((kind) => {
    const told = [
      ...clinging(prose(kind.name, width, typeface, type.strong, type.text.size * 1.3)),
      ...prose(abridged(kind, layout), width, typeface, { ...type.text, leading: 1.5 }, type.text.size * 0.2),
      ...illustrations(kind, type.text, design),
    ];
    const worked = workedExamples(kind, { ...layout, design: designFor(kind, design) });
    // One kind's rules stay on one page.
    return worked.length > 0
      ? [...clinging(told), ...worked]
      : [...clinging(told.slice(0, -1)), ...told.slice(-1)];
  });
  return [textChapter("rules", wording.say("heading.rules"), blocks, layout)];
}

/** Once the basic rule has been given by itself, later kinds only refer to it. */
function abridged(kind: Kind, { kinds, design }: Layout): string {
  const earlier = kinds.slice(0, kinds.indexOf(kind));
  const told = earlier.find(({ basic, rules }) => basic && kind.rules.startsWith(`${rules} `));
  return told ? design.wording.say("rules.asBefore") + kind.rules.slice(told.rules.length) : kind.rules;
}

/** For a section's opening page: its rules, where they are not those of the whole book, and its shapes. */
export function reminder({ kinds }: PlannedSection, layout: Layout): Block[] {
  const { type, style } = layout.design;
  const [kind] = kinds;
  if (!layout.book.parts.rules || kinds.length > 1) return [];
  const news = !kind.basic && layout.kinds.length > 1;
  const setting = { size: type.text.size, leading: 1.5 };
  const words = news ? display(kind.rules, layout, setting, type.text.size * 2.2) : [];
  const pictures = (
    news ? illustrations(kind, type.text, layout.design) : legend(kind, type.text, layout.design)
  ).map(({ frame }) => {
    const x = (measureOf(layout) - frame.width) * SHARE_LEFT[style.alignment];
    return { frame: { ...frame, marks: [group(frame, { x, y: 0 })] }, before: type.text.size * 1.5 };
  });
  return [...words, ...pictures];
}

/** The rules as they stand above a page of puzzles. */
export function briefRules(kinds: readonly Kind[], width: number, design: Design): Block[] {
  const type = { size: design.type.small.size, leading: 1.35 };
  return kinds.flatMap((kind) => [
    ...prose(kinds.length > 1 ? `${kind.name}: ${kind.rules}` : kind.rules, width, design.typeface, type),
    ...illustrations(kind, type, design),
  ]);
}

/** The pictures that a kind's rules refer to. */
export function illustrations(kind: Kind, type: Type, design: Design): Block[] {
  return [...legend(kind, type, design), ...examples(kind, type, design)];
}

/** The side of a square in an example, in ems of the text beside it. */
const EXAMPLE_SQUARE = 2.65;

function examples({ specimen, symbols }: Kind, { size }: Type, { inking, typeface }: Design): Block[] {
  const square = size * EXAMPLE_SQUARE;
  const drawing = drawingOf(specimen.board, { square, pens: pensFor(square, inking), typeface, symbols });
  const frames = specimen.clueSets.flatMap(({ variant }) => variant.art?.example?.(drawing) ?? []);
  return frames.map((frame) => ({ frame, before: size * 0.5 }));
}

/** In points. A child who cannot read the rules still needs their shapes. */
const LEGEND_BOOST = 3;

/** A puzzle's givens may lack a shape, and no reader could guess which. */
function legend({ specimen, symbols }: Kind, { size }: Type, { inking }: Design): Block[] {
  if (!isDrawn(symbols)) return [];
  const [radius, count] = [size * 0.65 + LEGEND_BOOST, specimen.board.size];
  const half = radius * (symbols === "shapes" ? 1 : PICTURE_BOOST);
  const paint = { layer: "text", role: "text", fill: 1 } as const;
  const marks = Array.from({ length: count }, (_, index) =>
    symbolFor(index + 1, { x: half * (1 + 2.8 * index), y: half }, radius, paint, { symbols, ...inking }),
  );
  return [{ frame: { width: half * (2.8 * count - 0.8), height: 2.4 * half, marks }, before: size * 0.4 }];
}
