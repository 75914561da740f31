import { Zlib } from "fflate";
import { cmykOf, lightOf } from "../draw/colour.ts";
import type { Raster } from "../draw/frame.ts";
import type { Press } from "./press.ts";

/** Red, green, blue and perhaps opacity, a byte each; or for a press with only black, just the grey. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly data: Uint8Array;
  /** Its colours have already been multiplied by its opacity. */
  readonly premultiplied?: boolean;
}

const CHANNELS = { grey: 1, rgb: 3, cmyk: 4 } as const;
/** A picture is the largest thing that a run holds, so it is converted and packed this many rows at a time. */
const BAND = 64;
/** An opacity under this, out of 255, is wholly clear. */
const CLEAR = 8;

/** Pixels in the press's inks, with no transparency left. */
export function rasterOf(pixels: Pixels, press: Press): Raster {
  const { width, height } = pixels;
  const channels = CHANNELS[press.inks];
  const band = new Uint8Array(width * BAND * channels);
  const bytes = packed(height, width * channels, (top, rows) => {
    if (pixels.channels === 1) return pixels.data.subarray(top * width, (top + rows) * width);
    convert(pixels, top * width, band.subarray(0, rows * width * channels), press);
    return band.subarray(0, rows * width * channels);
  });
  return { width, height, channels, jpeg: false, bytes, holes: press.cutOut ? holesIn(pixels) : undefined };
}

function convert(
  { data, channels, premultiplied }: Pixels,
  first: number,
  out: Uint8Array,
  press: Press,
): void {
  const { inks, ground } = press;
  for (let from = first * channels, to = 0; to < out.length; from += channels) {
    const opacity = channels === 4 ? data[from + 3] / 255 : 1;
    const share = (premultiplied ? 1 : opacity) / 255;
    const red = data[from] * share + ground[0] * (1 - opacity);
    const green = data[from + 1] * share + ground[1] * (1 - opacity);
    const blue = data[from + 2] * share + ground[2] * (1 - opacity);
    if (inks === "grey") out[to++] = lightOf(red, green, blue) * 255 + 0.5;
    else {
      const parts = inks === "cmyk" ? cmykOf([red, green, blue]) : [red, green, blue];
      for (let part = 0; part < parts.length; part++) out[to++] = parts[part] * 255 + 0.5;
    }
  }
}

function holesIn({ width, height, channels, data }: Pixels): Uint8Array | undefined {
  if (channels !== 4) return undefined;
  const rowBytes = Math.ceil(width / 8);
  const bits = new Uint8Array(rowBytes * height);
  for (let row = 0, from = 3; row < height; row++) {
    for (let column = 0; column < width; column++, from += 4) {
      if (data[from] < CLEAR) bits[row * rowBytes + (column >> 3)] |= 0x80 >> (column & 7);
    }
  }
  return bits.some(Boolean) ? bits : undefined;
}

/** By fflate, since Node's zlib gives different bytes from one version to the next. */
function packed(
  height: number,
  rowBytes: number,
  rowsAt: (top: number, rows: number) => Uint8Array,
): Uint8Array {
  // More than packing can come to. The part that is never written takes no memory, and nothing is copied twice.
  const bytes = Buffer.alloc(Math.ceil(height * (rowBytes * 1.25 + 8)) + 1024);
  let length = 0;
  const packer = new Zlib({ level: 1 }, (chunk) => {
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let top = 0; top < height; top += BAND)
    packer.push(rowsAt(top, Math.min(BAND, height - top)), top + BAND >= height);
  return bytes.subarray(0, length);
}
