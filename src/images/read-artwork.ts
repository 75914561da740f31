import { InputError } from "../core/errors.ts";
import { reused } from "../core/reuse.ts";
import type { Artwork } from "../draw/artwork.ts";
import { versionOf } from "../files/files-read.ts";
import { readWhole } from "../files/whole-file.ts";
import { decode } from "../formats/decode.ts";
import { PictureFault, type Press } from "./press.ts";

const LARGEST_FILE_MB = 100;
const PNG_OR_JPEG = /^(\x89PNG\r\n|\xff\xd8\xff)/;
/** An SVG may open with a declaration, comments and a doctype, but not with this many bytes of them. */
const HEAD_BYTES = 1 << 16;
const ADDRESS = /(^|[/\\])(https?|ftp|data):/i;

/** Reads a PNG, JPEG or SVG, whatever its name says. An `InputError` names the file and blames `option`. */
export function readArtwork(path: string, press: Press, option?: string): Promise<Artwork> {
  return reused(
    () => ["picture", versionOf(path), press],
    () => artworkIn(path, press, option),
  );
}

async function artworkIn(path: string, press: Press, option?: string): Promise<Artwork> {
  if (ADDRESS.test(path)) {
    throw new InputError(
      "Pictures come from files, and nothing is fetched. Save it, and name the file.",
      option,
    );
  }
  const bytes = readWhole(path, LARGEST_FILE_MB, option);
  try {
    if (PNG_OR_JPEG.test(bytes.toString("latin1", 0, 8))) {
      const { photographOf } = await import("./photograph.ts");
      return { ...(await photographOf(bytes, press)), origin: path, warnings: [] };
    }
    if (!/^\s*<(.*<)?(\w+:)?svg[\s>]/s.test(decode(bytes.subarray(0, HEAD_BYTES))))
      throw new PictureFault("is not a JPEG, PNG or SVG, whatever its name. Save it as one.");
    const { drawingOf } = await import("./svg.ts");
    const { remarks, ...artwork } = await drawingOf(decode(bytes), press);
    return { ...artwork, origin: path, warnings: remarks.map((remark) => `${path} ${remark}`) };
  } catch (error) {
    throw error instanceof PictureFault ? new InputError(`${path} ${error.message}`, option) : error;
  }
}
