import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import { packageFile } from "../core/package-file.ts";
import { quoted } from "../core/prose.ts";
import { type Artwork, SHARP } from "../draw/artwork.ts";
import { INCH } from "../draw/geometry.ts";
import { PictureFault, type Press } from "./press.ts";
import { rasterOf } from "./raster.ts";
import { NeedsPixels, vectorFrameOf } from "./svg-paths.ts";
import { parsedXml, svgSourceOf } from "./svg-source.ts";

/** CSS's pixels, in which an SVG gives its size. */
const POINTS_PER_PIXEL = 0.75;
const FAMILY = "IBM Plex Sans";

type Drawing = Omit<Artwork, "origin" | "warnings"> & {
  /** Each is the end of a sentence that starts with the file. */
  readonly remarks: readonly string[];
};

/** An SVG as paths; or as pixels, if it has anything that a press takes no other way. */
export async function drawingOf(typed: string, press: Press): Promise<Drawing> {
  const { text, hasLettering, embedded } = svgSourceOf(typed);
  for (const bytes of embedded) await (await import("./photograph.ts")).checkPhotograph(bytes);
  const remarks = hasLettering
    ? [`has text, which is set in the built-in typefaces. To keep your own, turn it to outlines.`]
    : [];
  // resvg settles styles, units, shapes, text and references, and leaves only groups and paths.
  const simple = opened(text, hasLettering);
  const naturalWidth = simple.width * POINTS_PER_PIXEL;
  try {
    const frame = vectorFrameOf(parsedXml(simple.toString()), press);
    if (frame.marks.length === 0) throw new PictureFault("draws nothing. Is it the right file?");
    return { frame, naturalWidth, remarks };
  } catch (error) {
    if (!(error instanceof NeedsPixels)) throw error;
    const value = Math.ceil((press.longest / INCH) * SHARP);
    const mode = simple.width > simple.height ? "width" : "height";
    const { width, height, pixels } = opened(text, hasLettering, { mode, value }).render();
    const raster = rasterOf({ width, height, channels: 4, data: pixels, premultiplied: true }, press);
    const { frame } = (await import("./photograph.ts")).upright(raster);
    const remark = `has ${error.message}, so it is printed as pixels, at ${SHARP} or more to the inch.`;
    return { frame, naturalWidth, remarks: [...remarks, remark] };
  }
}

/** It never sees the system's fonts, so a picture is the same on every machine. */
function opened(text: string, withFonts: boolean, fitTo?: ResvgRenderOptions["fitTo"]): Resvg {
  const folder = packageFile("fonts/");
  const files = withFonts ? readdirSync(folder).filter((name) => name.endsWith(".ttf")) : [];
  const font = {
    loadSystemFonts: false,
    fontFiles: files.sort().map((name) => fileURLToPath(new URL(name, folder))),
    defaultFontFamily: FAMILY,
    serifFamily: FAMILY,
    sansSerifFamily: FAMILY,
    cursiveFamily: FAMILY,
    fantasyFamily: FAMILY,
    monospaceFamily: FAMILY,
  };
  try {
    return new Resvg(text, { font, logLevel: "off", ...(fitTo && { fitTo }) });
  } catch (error) {
    throw new PictureFault(
      `cannot be drawn (${quoted((error as Error).message)}). Save it again as plain SVG.`,
    );
  }
}
