import type { Page } from "../../../common/draw/frame.ts";
import { linksIn } from "../../../common/draw/links.ts";
import { type Kit, type Reference, verbatim } from "./kit.ts";
import { inString, rounded } from "./stream.ts";

/**
 * A document's links. They lead to places by name, so a page can be written before those that it leads to.
 * A book has thousands, so they are spelt out here, which is quicker and shorter than pdfkit's way.
 */
export class Links {
  private readonly kit: Kit;
  /** A place's name may hold anything, so the file knows it by a number. */
  private readonly keys = new Map<string, string>();
  private readonly destinations = new Map<string, string>();

  constructor(kit: Kit) {
    this.kit = kit;
  }

  /** For the page that is being written. */
  add(page: Page): void {
    const { dictionary } = this.kit.page;
    const annotations: Reference[] = [];
    for (const mark of linksIn(page)) {
      const { x, y, width, height } = mark.ink;
      const [left, top] = [rounded(x), rounded(page.height - y)];
      if (mark.kind === "place") {
        const key = this.keyOf(mark.name);
        if (!this.destinations.has(key))
          this.destinations.set(key, `/${key}[${dictionary}/XYZ ${left} ${top} null]\n`);
        continue;
      }
      const rect = `${left} ${rounded(page.height - y - height)} ${rounded(x + width)} ${top}`;
      const target =
        "place" in mark.to
          ? `/Dest/${this.keyOf(mark.to.place)}`
          : `/A<</S/URI/URI${addressOf(mark.to.address)}>>`;
      const annotation = this.kit.ref(
        verbatim(`<</Type/Annot/Subtype/Link/Rect[${rect}]/Border[0 0 0]${target}>>`),
      );
      annotation.end();
      annotations.push(annotation);
    }
    if (annotations.length > 0) dictionary.data.Annots = annotations;
  }

  end(): void {
    if (this.keys.size === 0) return;
    const destinations = this.kit.ref(verbatim(`<<${[...this.destinations.values()].join("")}>>`));
    destinations.end();
    this.kit._root.data.Dests = destinations;
    // pdfkit writes an empty tree of names too, and some viewers look no further than that.
    delete (this.kit._root.data.Names as Reference).data.Dests;
  }

  private keyOf(name: string): string {
    const key = this.keys.get(name) ?? `P${this.keys.size + 1}`;
    this.keys.set(name, key);
    return key;
  }
}

/** As a PDF string. Only ASCII is allowed in an address. */
function addressOf(address: string): string {
  return `(${inString(URL.canParse(address) ? new URL(address).href : encodeURI(address))})`;
}
