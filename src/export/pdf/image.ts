import type { Raster } from "../../draw/frame.ts";
import { type Kit, openKit, type Reference } from "./kit.ts";

const COLOUR_SPACES = { 1: "DeviceGray", 3: "DeviceRGB", 4: "DeviceCMYK" } as const;
/** JPEG files hold their inks upside down, as Photoshop first wrote them. */
const INVERTED = [1, 0, 1, 0, 1, 0, 1, 0];

export function embedRaster(kit: Kit, { width, height, channels, jpeg, bytes }: Raster): Reference {
  const reference = kit.ref({
    Type: "XObject",
    Subtype: "Image",
    Width: width,
    Height: height,
    BitsPerComponent: 8,
    ColorSpace: COLOUR_SPACES[channels],
    ...(jpeg && { Filter: "DCTDecode" }),
    ...(jpeg && channels === 4 && { Decode: INVERTED }),
  });
  reference.end(bytes);
  return reference;
}

/** A JPEG file as it can be embedded, with its Exif orientation. Only the header is read; a bad one throws. */
export function jpegRaster(bytes: Uint8Array): { raster: Raster; orientation: number } {
  const { width, height, colorSpace, orientation } = openKit({}).openImage(bytes);
  const channels = ([1, 3, 4] as const).find((count) => COLOUR_SPACES[count] === colorSpace);
  if (!channels) throw new Error("Neither grey, RGB nor CMYK");
  return { raster: { width, height, channels, jpeg: true, bytes }, orientation };
}
