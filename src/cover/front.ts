import type { Rgb } from "../draw/colour.ts";
import type { Box, Frame, Mark, Point } from "../draw/frame.ts";
import { centreOf, inset } from "../draw/geometry.ts";
import { circle, group, roundedRectangle } from "../draw/shapes.ts";
import { CORNER, cardOf } from "./card.ts";
import { band, type CoverContext, clipped, filled, flat, turned } from "./context.ts";
import { column, lettered } from "./lettering.ts";
import { titleFrame } from "./title.ts";

/** In degrees. */
const TILT = -5;
const COUNTER_TILT = 4;

/** The title above a puzzle on a card, which is tucked behind the band at the foot; or above a photograph. */
export function front(context: CoverContext, overPhotograph: boolean): Mark[] {
  const { wrap, palette } = context;
  const { front: box, margin, sheet } = wrap;
  const unit = Math.min(box.width, box.height);
  const padding = overPhotograph ? unit * 0.05 : 0;
  // A squat page has less height to spare.
  const titleHeight = box.height * (overPhotograph ? 0.2 : box.height > 1.4 * box.width ? 0.27 : 0.225);
  const head = heading(box.width - 2 * (margin + padding), titleHeight, context);
  const corner = { x: box.x + margin + padding, y: box.y + margin * 1.1 + padding };
  const panel = inset({ ...corner, width: head.width, height: head.height }, -padding);
  const top = panel.y + panel.height + unit * 0.075;
  const foot = wrap.band.top;
  const radius = unit * 0.105;

  const lettering = [
    ...(overPhotograph ? [roundedRectangle(panel, unit * 0.02, filled(palette.background))] : []),
    group(head, corner),
    band({ ...box, width: sheet.width - box.x }, context),
    footLine(context),
  ];
  const seal = { x: box.x + box.width - margin * 0.85 - radius, y: foot - radius * 1.3 };
  const cards = overPhotograph ? [] : showpiece({ ...box, y: top, height: foot - top }, unit, context);
  return [...cards, flat(lettering, wrap), turned(medallion(radius, context), seal, -2 * TILT)];
}

function heading(width: number, titleHeight: number, { coverText, design, palette }: CoverContext): Frame {
  const { typeface, wording } = design;
  const { ink, highlight } = palette;
  const title = titleFrame(
    coverText.title,
    { width, height: titleHeight },
    { typeface, keyword: wording.say("title"), ink, highlight },
  );
  const size = Math.min(width * 0.05, titleHeight * 0.135);
  const tagline = coverText.tagline.toUpperCase();
  const small = { size, weight: "regular", rgb: ink, mostLines: 3 } as const;
  return column(
    [
      [
        tagline
          ? lettered(tagline, width, typeface, { ...small, weight: "bold", mostLines: 2, key: "tagline" })
          : undefined,
        0,
      ],
      [title, size * 1.1],
      [
        coverText.subtitle
          ? lettered(coverText.subtitle, width, typeface, { ...small, key: "subtitle" })
          : undefined,
        size * 1.15,
      ],
    ],
    width,
  );
}

function showpiece(room: Box, unit: number, context: CoverContext): Mark[] {
  const { palette, featured } = context;
  const width = Math.min(room.width * 0.78, Math.max(room.height * 1.2, unit * 0.6));
  const card = cardOf(featured, { width, height: width * 1.25 }, context);
  const spare = Math.max(0, room.height - card.height - unit * 0.07);
  const centre = { x: centreOf(room).x, y: room.y + unit * 0.02 + spare / 2 + card.height / 2 };
  const blank = (rgb: Rgb): Frame => ({
    ...card,
    marks: [
      roundedRectangle(
        { x: 0, y: 0, width: card.width, height: card.height },
        card.width * CORNER,
        filled(rgb),
      ),
    ],
  });
  const dropped: Point = { x: centre.x + unit * 0.008, y: centre.y + unit * 0.014 };
  const cards = [
    turned(blank(palette.accent), centre, COUNTER_TILT),
    turned(blank(palette.shadow), dropped, TILT),
    turned(card, centre, TILT),
  ];
  const clip = { ...room, y: 0, height: room.y + room.height + 1 };
  return cards.map((each) => clipped(each, clip));
}

/** The number of puzzles, on a disc. */
function medallion(radius: number, { coverText, design: { typeface }, palette }: CoverContext): Frame {
  const { count, noun } = coverText;
  const type = { weight: "bold", rgb: palette.onAccent } as const;
  const width = radius * 1.36;
  const words = column(
    [
      [lettered(String(count), width, typeface, { ...type, size: radius * 0.76 }), 0],
      [lettered(noun.toUpperCase(), width * 0.92, typeface, { ...type, size: radius * 0.26 }), radius * 0.13],
    ],
    width,
  );
  const centre = { x: radius, y: radius };
  const marks = [
    circle(centre, radius * 1.07, filled(palette.background)),
    circle(centre, radius, filled(palette.accent)),
    group(words, { x: radius - width / 2, y: radius - words.height / 2 }),
  ];
  return { width: 2 * radius, height: 2 * radius, marks };
}

/** In the band: the author or else the levels, and the volume. */
function footLine({ coverText, design, palette, wrap }: CoverContext): Mark {
  const { front: box, margin } = wrap;
  const { baseline, size } = wrap.band;
  const text = [coverText.author ?? coverText.levels, coverText.volume].filter(Boolean).join(" · ");
  const type = { size, weight: "bold", rgb: palette.onAccent, key: "author" } as const;
  const line = lettered(text, box.width - 2 * margin, design.typeface, type);
  return group(line, { x: box.x + margin, y: baseline - line.height });
}
