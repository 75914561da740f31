import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { InputError } from "../core/errors.ts";
import { cmykOf, mixed, type Rgb } from "../draw/colour.ts";
import type { Raster } from "../draw/frame.ts";
import { jpegRaster } from "../export/pdf/image.ts";
import { readWhole } from "../files/whole-file.ts";
import type { Photograph } from "./photograph.ts";
import { checkPng } from "./png-check.ts";

/** Red, green, blue and opacity: a byte each. */
interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

const LARGEST_FILE_MB = 100;
/** Twice what the largest cover needs at 300 to the inch, and more than most cameras give. */
const MOST_PIXELS = 52_000_000;
const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";
const JPEG_SIGNATURE = "\xff\xd8\xff";

/** Reads a JPEG or PNG to its last pixel. What is transparent shows `ground`; with `cmyk`, no RGB is left. */
export function photographAt(path: string, ground: Rgb, cmyk: boolean): Photograph {
  const refusal = (complaint: string): InputError => new InputError(`${path} ${complaint}`, "image");
  const bytes = readWhole(path, LARGEST_FILE_MB, "image");
  const checkSize = (width: number, height: number): void => {
    if (width * height === 0) throw new Error("No pixels");
    if (width * height > MOST_PIXELS)
      throw refusal(`has over ${MOST_PIXELS / 1e6} million pixels. Save a smaller copy.`);
  };
  const start = bytes.toString("latin1", 0, PNG_SIGNATURE.length);
  try {
    if (start === PNG_SIGNATURE) {
      checkPng(bytes, checkSize);
      return { raster: opaque(PNG.sync.read(bytes), ground, cmyk), orientation: 1 };
    }
    if (start.startsWith(JPEG_SIGNATURE)) {
      const { raster, orientation } = jpegRaster(bytes);
      checkSize(raster.width, raster.height);
      // Decoded even when the file is embedded as it is, since nothing else shows that it is whole.
      const pixels = jpeg.decode(bytes, {
        useTArray: true,
        tolerantDecoding: false,
        maxMemoryUsageInMB: 2048,
      });
      return { raster: cmyk && raster.channels === 3 ? opaque(pixels, ground, cmyk) : raster, orientation };
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw refusal("is damaged, or of a kind that cannot be read. Save it again as a JPEG or PNG.");
  }
  throw refusal("is not a JPEG or PNG, whatever its name. Save it as one.");
}

/** Works in place, since a photograph is the largest thing that a run holds. */
function opaque({ width, height, data }: Pixels, ground: Rgb, cmyk: boolean): Raster {
  const channels = cmyk ? 4 : 3;
  const bytes = data.subarray(0, width * height * channels);
  for (let from = 0, to = 0; to < bytes.length; from += 4) {
    const rgb = mixed(
      ground,
      [data[from] / 255, data[from + 1] / 255, data[from + 2] / 255],
      data[from + 3] / 255,
    );
    for (const part of cmyk ? cmykOf(rgb) : rgb) bytes[to++] = Math.round(part * 255);
  }
  return { width, height, channels, jpeg: false, bytes };
}
