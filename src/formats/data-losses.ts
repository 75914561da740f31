// Text that YAML takes for a comment, an anchor or a tag, though it was probably meant to be printed.
import { type Document, isPair, isScalar, isSeq, type Scalar, visit } from "yaml";
import type { KeyPath } from "../core/key-path.ts";
import { quoted } from "../core/prose.ts";
import { type JsonShape, kindAt } from "./data-shape.ts";

export interface Loss {
  readonly keyPath: KeyPath;
  readonly offset: number;
  readonly remark: string;
}

const THOUSANDS = /^[1-9]\d{0,2}(\.\d{3})+$/;
/** `#3 of the series`, or `# 3` with nothing after it. */
const NUMBERED = /^#(\d|\s+\d+$)/;
/** `#sudoku`, where a comment would start with a space. */
const HASHTAG = /^#(?!TODO|FIXME|NOTE)[\p{L}]/u;

/** Every value of a file that does not read as it looks. */
export function lossesIn(document: Document, source: string, shape: JsonShape): Loss[] {
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source: name }) => void aliased.add(name) });
  const losses: Loss[] = [];
  visit(document, {
    Scalar(key, node, ancestors) {
      if (key === "key" || !node.range) return;
      const keyPath: KeyPath = ancestors.flatMap((parent, at) => {
        if (isSeq(parent)) return parent.items.indexOf(ancestors[at + 1] ?? node);
        return isPair(parent) && isScalar(parent.key) ? String(parent.key.value) : [];
      });
      const kind = kindAt(shape, keyPath);
      const remark =
        markRemark(node, aliased) ??
        (kind === "whole" ? thousandsRemark(node) : commentRemark(node, source.slice(node.range[1]), kind));
      const name = keyPath.findLast((step) => typeof step === "string");
      if (remark) losses.push({ keyPath, offset: node.range[0], remark: `"${name}" ${remark}` });
    },
  });
  return losses;
}

function readAs({ value }: Scalar): string {
  return value === null ? "is read as empty" : `is read as ${quoted(value)}`;
}

function markRemark(node: Scalar, aliased: ReadonlySet<string>): string | undefined {
  const { anchor, tag } = node;
  const lost = anchor && !aliased.has(anchor) ? `&${anchor}` : tag?.startsWith("!") && tag;
  if (!lost) return undefined;
  return `${readAs(node)}, because YAML takes ${quoted(lost)} for a label. To keep it, put the whole text in quotes.`;
}

function thousandsRemark(node: Scalar): string | undefined {
  const typed = String(node.value);
  if (!THOUSANDS.test(typed)) return undefined;
  const [read, meant] = [Number(typed), typed.replaceAll(".", "")];
  const cause = `the dot in ${typed} is a decimal point`;
  return Number.isInteger(read)
    ? `is read as ${read}, because ${cause}. Write ${meant} or ${read}.`
    : `should be a whole number, and ${cause}. Write ${meant}.`;
}

function commentRemark(node: Scalar, rest: string, kind: ReturnType<typeof kindAt>): string | undefined {
  if (node.type !== "PLAIN" || kind === "other") return undefined;
  // An indented line goes on with the text above it.
  const [, gap, comment] = /^([\t ]*|[\t ]*\r?\n {2,}(?=#\d))(#.*\S)/.exec(rest) ?? [];
  if (!comment) return undefined;
  // With no value before it, as in `colour: #fa0`, the comment is all that was written.
  const lookedLikeText = node.value === null || (kind === "text" && gap.length === 1);
  if (!NUMBERED.test(comment) && !(lookedLikeText && HASHTAG.test(comment))) return undefined;
  return (
    `${readAs(node)}, because YAML takes ${quoted(comment)} for a comment. ` +
    "To keep it, put the whole text in quotes; if it is a comment, start it with a space and a word."
  );
}
