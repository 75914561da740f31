import { DOMParser, type Document, type Element, XMLSerializer } from "@xmldom/xmldom";
import { quoted } from "../core/prose.ts";
import { PictureFault } from "./press.ts";

/** An SVG that is known to name no other file. */
export interface SvgSource {
  readonly text: string;
  readonly hasLettering: boolean;
  /** The PNG and JPEG files inside it. */
  readonly embedded: readonly Buffer[];
}

const NAMESPACE = "http://www.w3.org/2000/svg";
const DOCTYPE = /<!DOCTYPE[^[>]*(\[[^\]]*\])?\s*>/;
/** Illustrator names its namespaces and styles so. An entity that holds markup or names a file stays unknown. */
const PLAIN_ENTITY = /<!ENTITY\s+([\w.-]+)\s+(?:"([^"<&]{0,1000})"|'([^'<&]{0,1000})')\s*>/g;
const LONGEST_TEXT = 150_000_000;
const EMBEDDED = /^data:image\/(?:png|jpe?g);base64,/;
const OUTSIDE_STYLE = /@import[^;]*|url\((?!\s*["']?\s*(?:#|data:))[^)]*/;
/** The renderer would leave these out without a word. */
const UNDRAWN = ["foreignObject", "flowRoot"];

/** The renderer reads any file that an SVG names, so it is given only what has been parsed and checked here. */
export function svgSourceOf(typed: string): SvgSource {
  const document = parsedXml(
    withoutDoctype(typed).replace(/<svg(?=[\s>])(?![^>]*\sxmlns\s*=)/, `<svg xmlns="${NAMESPACE}"`),
  );
  const elements = Array.from(document.getElementsByTagName("*"));
  const embedded = elements.flatMap(checkedFilesIn);
  const hasLettering = elements.some(
    ({ localName, textContent }) => localName === "text" && textContent?.trim(),
  );
  return { text: new XMLSerializer().serializeToString(document), hasLettering, embedded };
}

export function parsedXml(text: string): Document {
  let fault: PictureFault | undefined;
  const parser = new DOMParser({
    onError(level, message, { locator }) {
      if (level === "warning") return;
      const cause = quoted(message.split("\n")[0]);
      fault ??= new PictureFault(`is damaged at line ${locator?.lineNumber || 1} (${cause}). Save it again.`);
      throw fault;
    },
  });
  try {
    return parser.parseFromString(text, "image/svg+xml");
  } catch (error) {
    throw fault ?? error;
  }
}

/** Every line stays where it was. */
function withoutDoctype(text: string): string {
  const [doctype = ""] = text.match(DOCTYPE) ?? [];
  const entities = new Map(Array.from(doctype.matchAll(PLAIN_ENTITY), ([, name, a, b]) => [name, a ?? b]));
  let length = text.length;
  const rest = text
    .replace(/^(\s*)<\?xml\s[^>]*>/, "$1")
    .replace(DOCTYPE, doctype.replace(/[^\n]/g, ""))
    .replace(/&([\w.-]+);/g, (whole, name: string) => {
      const value = entities.get(name) ?? whole;
      length += value.length;
      if (length > LONGEST_TEXT) throw new PictureFault("is too large to draw. Save it as a PNG.");
      return value;
    });
  if (rest.includes("<!ENTITY"))
    throw new PictureFault("has entities that cannot be read. Save it as plain SVG.");
  return rest;
}

function checkedFilesIn(element: Element): Buffer[] {
  const { localName, lineNumber, attributes, textContent, parentNode } = element;
  const outside = (name: string): PictureFault =>
    new PictureFault(
      `names another file at line ${lineNumber}, ${quoted(name)}, and an SVG must be whole. Embed it, or take it out.`,
    );
  // In a switch, something else stands in for it.
  if (UNDRAWN.includes(localName ?? "") && textContent?.trim() && parentNode?.localName !== "switch")
    throw new PictureFault(
      `has a ${localName} at line ${lineNumber}, which cannot be drawn. Turn its text to outlines.`,
    );
  const [styled] = (localName === "style" && textContent?.match(OUTSIDE_STYLE)) || [];
  if (styled) throw outside(styled);
  return Array.from(attributes).flatMap(({ localName: name, value }) => {
    const [painted] = value.match(OUTSIDE_STYLE) ?? [];
    if (painted) throw outside(painted);
    if (name !== "href" || localName === "a") return [];
    if (EMBEDDED.test(value)) return Buffer.from(value.replace(EMBEDDED, ""), "base64");
    if (/^#[^/\\]*$/.test(value) && localName !== "image") return [];
    throw outside(value);
  });
}
