// Built round the author's picture. The words stand above and below it, and nothing stands on it.

import type { Artwork } from "../../draw/artwork.ts";
import type { Box } from "../../draw/frame.ts";
import { group } from "../../draw/shapes.ts";
import { tileRow } from "../card.ts";
import {
  backBand,
  type CoverContext,
  type Front,
  flat,
  frontBand,
  type Look,
  plainGround,
} from "../context.ts";
import { footLine, heading, volumeTile } from "../front-parts.ts";
import { croppedPicture, type PlacedPicture, wholePicture } from "../photograph.ts";
import { DEEP_SCHEMES } from "../schemes.ts";

export const PICTURE: Look = {
  family: "outfit",
  schemes: DEEP_SCHEMES,
  patterned: false,
  overPicture: false,
  ground: plainGround,
  backFoot: backBand,
  footInk: ({ onAccent }) => onAccent,
  front,
};

/** The share of a photograph that may be cropped so that it runs from edge to edge. */
const MOST_CROPPED = 0.15;

function front(context: CoverContext): Front {
  const { wrap, palette, coverText, photograph, kinds } = context;
  const {
    safe: { front: safe },
    unit,
    band,
    sheet,
  } = wrap;
  const gap = unit * 0.045;
  const tile = volumeTile(unit * 0.24, context);
  const width = safe.width - (tile ? tile.width + gap : 0);
  const height = wrap.front.height * (coverText.title.length > 40 ? 0.22 : 0.17);
  const head = heading(
    { width, height },
    { ...palette, last: coverText.author && coverText.summary },
    context,
  );
  const depth = Math.max(head.height, tile?.height ?? 0);
  const top = safe.y + depth + gap * 1.2;
  const room = { x: wrap.front.x, y: top, width: sheet.width - wrap.front.x, height: band.top - top };

  const shown = kinds.length > 1 ? kinds.slice(0, 4) : [...context.puzzles.keys()].slice(0, 4);
  const row = tileRow(shown, safe.width, Math.min(unit * 0.2, room.height * 0.3), context);
  const strip = row.height + 1.5 * gap;
  const spare = photograph ? room.height - heightAt(room.width, photograph) : 0;
  const withRow = kinds.length > 1 || spare > strip * 0.8;
  const picture =
    photograph && placed(photograph, { ...room, height: room.height - (withRow ? strip : 0) }, context);
  const marks = [
    group(head, { x: safe.x, y: safe.y + (depth - head.height) / 2 }),
    ...(tile
      ? [group(tile, { x: safe.x + safe.width - tile.width, y: safe.y + (depth - tile.height) / 2 })]
      : []),
    ...(picture ? [picture.mark] : []),
    ...(withRow
      ? [group(row, { x: safe.x + (safe.width - row.width) / 2, y: band.top - strip + 0.75 * gap })]
      : []),
    frontBand(context),
    ...footLine(coverText.author ?? coverText.summary, { rgb: palette.onAccent }, context),
  ];
  return { marks: [flat(marks, wrap)], picture };
}

function heightAt(width: number, { frame }: Artwork): number {
  return (width * frame.height) / frame.width;
}

/** A photograph runs from edge to edge if little of it is lost. Any other, and any drawing, is shown whole. */
function placed(artwork: Artwork, room: Box, { wrap }: CoverContext): PlacedPicture {
  const height = heightAt(room.width, artwork);
  if (artwork.opaque && height * (1 - MOST_CROPPED) <= room.height) {
    const shown = Math.min(room.height, height / (1 - MOST_CROPPED));
    return croppedPicture(artwork, { ...room, y: room.y + (room.height - shown) / 2, height: shown });
  }
  return wholePicture(artwork, { ...wrap.safe.front, y: room.y, height: room.height - wrap.unit * 0.045 });
}
