// Text that YAML takes for a comment, an anchor or a tag, though it was probably meant to be printed.
import { type Document, isPair, isScalar, isSeq, type Scalar, visit } from "yaml";
import { quoted } from "../prose.ts";
import type { SettingPath } from "../setting-path.ts";
import { type JsonShape, kindAt, type ValueKind } from "./json-shape.ts";

export interface Loss {
  readonly offset: number;
  /** The cause and the fix. */
  readonly complaint: string;
}

const THOUSANDS = /^[1-9]\d{0,2}(\.\d{3})+$/;
const STANDARD_TAG = /^tag:yaml.org,2002:(str|int|float|bool|null)$/;
/** `#1` or `#sudoku`, where a comment would start with a space. */
const HASHTAG = /^#(?!TODO|FIXME|NOTE)[\p{L}\p{N}]/u;
/** `# 3 of 5`, `# 2: The Return`, `# IV` or `# One`. */
const NUMBERED = /^#\s+(\d|([IVX]+|One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten)($|:| of ))/;
/** `# 40 puzzles` may count something, as `# 2 for kids` and `# 1 puzzle book` do not. */
const COUNTING = /^#\s+(?!1 )\d+ (?!(of|in|for|and|von|für|de|du|sur|pour|para) )\p{Ll}/u;
/** `The # one Sudoku`: after a word that ends no title, even a small `one` is a number. */
const RANKED = /(^|\s)(the|our|your|my|\p{L}+['’]s) # one\b/iu;
/** A measure, a range or a file's name, which a title would not go on from. */
const NOT_WORDS = /^(\d\S*|\S*\.\w+)$/;

/** Every value of a file that does not read as it looks. */
export function lossesIn(document: Document, source: string, shape: JsonShape): Loss[] {
  const aliased = new Set<string>();
  visit(document, { Alias: (_, { source: name }) => void aliased.add(name) });
  const losses: Loss[] = [];
  visit(document, {
    Scalar(key, node, ancestors) {
      if (key === "key" || !node.range) return;
      const settingPath: SettingPath = ancestors.flatMap((parent, at) => {
        if (isSeq(parent)) return parent.items.indexOf(ancestors[at + 1] ?? node);
        return isPair(parent) && isScalar(parent.key) ? String(parent.key.value) : [];
      });
      const kind = kindAt(shape, settingPath);
      if (kind === "other") return;
      const remark =
        kind === "whole"
          ? thousandsRemark(node)
          : (labelRemark(node, aliased, kind) ?? commentRemark(node, source, kind));
      const name = settingPath.findLast((step) => typeof step === "string");
      if (remark) losses.push({ offset: node.range[0], complaint: `"${name}" ${remark}` });
    },
  });
  return losses;
}

/** Whether a line has a `#` that seems to be part of its text. */
export function hasHashInText(line: string): boolean {
  const [, gap, comment] = /\S([\t ]+)(#.*)/.exec(line) ?? [];
  return comment !== undefined && looksLikeText(comment, gap);
}

function looksLikeText(comment: string, gap: string, value = ""): boolean {
  const linedUp = /\t| {3}/.test(gap) && /^#\p{Ll}/u.test(comment);
  // One space after words, a count may as well be their end, as in `Sudoku # 2 easy puzzles`.
  const counts = COUNTING.test(comment) && (gap !== " " || NOT_WORDS.test(value));
  const ranks = RANKED.test(value + gap + comment);
  return (HASHTAG.test(comment) && !linedUp) || (NUMBERED.test(comment) && !counts) || ranks;
}

function readAs({ value }: Scalar): string {
  return `would be read as ${value ? quoted(value) : "empty"}`;
}

function labelRemark(node: Scalar, aliased: ReadonlySet<string>, kind: ValueKind): string | undefined {
  const { anchor, tag } = node;
  const stray = tag && !STANDARD_TAG.test(tag) && tag.replace("tag:yaml.org,2002:", "!!");
  const lost = anchor && !aliased.has(anchor) ? `&${anchor}` : stray;
  if (!lost || kind === "name") return undefined;
  return `${readAs(node)}, because YAML takes ${quoted(lost)} for a label. Put the whole text in quotes.`;
}

function thousandsRemark(node: Scalar): string | undefined {
  const typed = String(node.value);
  if (!THOUSANDS.test(typed)) return undefined;
  const [read, meant] = [Number(typed), typed.replaceAll(".", "")];
  const cause = `the dot in ${typed} is a decimal point`;
  return Number.isInteger(read)
    ? `would be read as ${read}, because ${cause}. Write ${meant} or ${read}.`
    : `should be a whole number, and ${cause}. Write ${meant}.`;
}

function commentRemark(node: Scalar, source: string, kind: ValueKind): string | undefined {
  // No name holds a #, but in `background: #fa0` the comment is all that was written.
  if (node.type !== "PLAIN" || (kind === "name" && node.value !== null)) return undefined;
  const lost = commentsBy(node, source).find(({ comment, gap, leads }) =>
    kind === "markdown" && leads
      ? true
      : looksLikeText(comment, node.value === null ? "" : gap, String(node.value)),
  );
  if (!lost) return undefined;
  const cause = `${readAs(node)}, because YAML takes ${quoted(lost.comment)} for a comment.`;
  return kind === "markdown"
    ? `${cause} Put a | after the colon, and the text on indented lines below it.`
    : `${cause} Put the whole text in quotes; or if it is a comment, start it with a space and a word.`;
}

/** The comments that touch a value. One `leads` if it stands where the value should start. */
function commentsBy(node: Scalar, source: string): { comment: string; gap: string; leads: boolean }[] {
  const [start, end] = node.range ?? [0, 0];
  const [, gap, after] = /^([\t ]*)(#.*\S)/.exec(source.slice(end)) ?? [];
  // A line that is indented past its key goes on with the text above it.
  const keyIndent = (): number =>
    source.slice(source.lastIndexOf("\n", start - 1) + 1, start + 1).search(/[^ -]/);
  const [, indent = "", below] = /^[\t ]*\r?\n( +)(#\d.*)/.exec(source.slice(end)) ?? [];
  const before = node.commentBefore?.split("\n")[0];
  return [
    { comment: before && `#${before}`, gap: "", leads: true },
    { comment: after, gap, leads: node.value === null },
    { comment: below && indent.length > keyIndent() ? below : undefined, gap: "", leads: false },
  ].flatMap(({ comment, ...rest }) => (comment ? { comment, ...rest } : []));
}
