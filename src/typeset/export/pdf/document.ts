import type { Page } from "../../../common/draw/frame.ts";
import type { Typeface } from "../../../common/draw/typeface.ts";
import { Inks } from "./inks.ts";
import { type Dictionary, type Kit, openKit, textValue, verbatim } from "./kit.ts";
import { Links } from "./links.ts";
import { Painter } from "./painter.ts";
import { Resources } from "./resources.ts";

export interface PdfSettings {
  /** The one that measured the frames' text. */
  readonly typeface: Typeface;
  /** Any others that did, each of another family. */
  readonly typefaces?: readonly Typeface[];
  /** For the document's properties. */
  readonly title?: string;
  readonly author?: string;
  /** A BCP 47 tag, for screen readers. */
  readonly language?: string;
  /** Adds the keys, boxes and output intent that PDF/X-1a:2001 asks for, and writes colours as CMYK. */
  readonly pdfX?: boolean;
  /** Makes link marks clickable. Presses refuse a file that has any. */
  readonly links?: boolean;
  /** Asks the print dialogue for actual size; and for a booklet, for both sides, turned on the short edge. */
  readonly printAs?: "pages" | "booklet";
  /** The first hexadecimal digits of the file's /ID. The rest are a hash of the file. */
  readonly idPrefix?: string;
}

/** Fixed, so that the clock never reaches the bytes. */
const DATE = new Date(Date.UTC(2000, 0, 1));
const PRODUCER = "sudoku-pack";

/** A PDF, piece by piece. A page is asked for only when the last has been taken, so memory stays flat. */
export async function* pdfBytes(pages: Iterable<Page>, settings: PdfSettings): AsyncGenerator<Uint8Array> {
  const kit = openKit({ info: infoOf(settings), lang: settings.language }, settings.idPrefix);
  const inks = settings.pdfX ? new Inks() : undefined;
  const resources = new Resources(kit, [settings.typeface, ...(settings.typefaces ?? [])], inks);
  const links = settings.links ? new Links(kit) : undefined;
  if (settings.pdfX) addOutputIntent(kit);
  if (settings.printAs) addPrintPreferences(kit, settings.printAs);
  for (const page of pages) {
    await inks?.prepare(page);
    kit.addPage({ size: [page.width, page.height] });
    const { stream, used } = new Painter(resources).paint(page);
    kit.page.write(stream.contents());
    Object.assign(kit.page.resources.data, used);
    const { data } = kit.page.dictionary;
    // UserUnit is from a later version of PDF than this file claims, and its value is the default.
    data.UserUnit = undefined;
    if (page.trim) {
      const { x, y, width, height } = page.trim;
      data.BleedBox = data.MediaBox;
      data.TrimBox = [x, page.height - y - height, x + width, page.height - y];
    } else if (settings.pdfX) data.TrimBox = data.MediaBox;
    links?.add(page);
    for (const title of page.bookmarks ?? []) kit.outline.addItem(title);
    yield* written(kit);
  }
  links?.end();
  kit.end();
  yield* written(kit);
}

/** In a larger piece, a whole picture would be copied to join it to the bytes round it. */
const LARGEST_PIECE = 1 << 16;

function* written(kit: Kit): Generator<Uint8Array> {
  for (const chunk of kit.taken())
    for (let at = 0; at < chunk.length; at += LARGEST_PIECE) yield chunk.subarray(at, at + LARGEST_PIECE);
}

function infoOf({ title, author, pdfX }: PdfSettings): Dictionary {
  return {
    Producer: PRODUCER,
    Creator: PRODUCER,
    CreationDate: DATE,
    ...(title && { Title: title }),
    ...(author && { Author: author }),
    ...(pdfX && {
      ModDate: DATE,
      // In this dictionary, pdfkit would turn a string into text.
      Trapped: verbatim("/False"),
      GTS_PDFXVersion: "PDF/X-1:2001",
      GTS_PDFXConformance: "PDF/X-1a:2001",
    }),
  };
}

function addPrintPreferences(kit: Kit, printAs: PdfSettings["printAs"]): void {
  Object.assign(kit._root.data, {
    // The first version that has both keys.
    Version: "1.7",
    ViewerPreferences: kit.ref({
      PrintScaling: "None",
      ...(printAs === "booklet" && { Duplex: "DuplexFlipShortEdge" }),
    }),
  });
}

/** A printing condition from the ICC's registry, which needs no embedded profile. */
function addOutputIntent(kit: Kit): void {
  kit._root.data.OutputIntents = [
    {
      Type: "OutputIntent",
      S: "GTS_PDFX",
      OutputConditionIdentifier: textValue("CGATS TR 001"),
      OutputCondition: textValue("SWOP"),
      RegistryName: textValue("http://www.color.org"),
    },
  ];
}
