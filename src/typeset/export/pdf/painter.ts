import { inPaintOrder } from "../../../common/draw/flatten.ts";
import type {
  Colour,
  Frame,
  GroupMark,
  ImageMark,
  Matrix,
  PathMark,
  Stroke,
  TextMark,
} from "../../../common/draw/frame.ts";
import { inkOf, inset } from "../../../common/draw/geometry.ts";
import { matrixOf } from "../../../common/draw/placement.ts";
import { outlinesOf } from "./copied-text.ts";
import type { EmbeddedFont, Reference } from "./kit.ts";
import type { GlyphRun, Resources } from "./resources.ts";
import { ContentStream, PRECISION, rounded } from "./stream.ts";

const SEGMENT_OPERATORS = { M: "m\n", L: "l\n", C: "c\n", Z: "h\n" } as const;
const CAPS = { butt: 0, round: 1, square: 2 };
const JOINS = { miter: 0, round: 1, bevel: 2 };
const FILLING = { grey: "g\n", rgb: "rg\n", cmyk: "k\n" };
const STROKING = { grey: "G ", rgb: "RG ", cmyk: "K " };

/** Translates a frame into one content stream, whose y axis already points down. */
export class Painter {
  readonly stream = new ContentStream();
  /** The resources that the stream names. */
  readonly used: Record<"Font" | "XObject", Record<string, Reference>> = { Font: {}, XObject: {} };
  private readonly resources: Resources;
  /** What is in force, so that it need not be said again. */
  private fill: Colour | undefined;
  private font: EmbeddedFont | undefined;
  private fontSize = 0;
  /** Whether a text object is open, and where its last line began, in hundredths of a point. */
  private inText = false;
  private lineX = 0;
  private lineY = 0;
  /** Whether that line's array is open, and how far right its text has come, in points. */
  private inLine = false;
  private pen = 0;

  constructor(resources: Resources) {
    this.resources = resources;
  }

  paint(frame: Frame): this {
    const marks = inPaintOrder(frame);
    for (let i = 0; i < marks.length; i++) {
      const mark = marks[i];
      if (mark.kind === "text") this.text(mark);
      else if (mark.kind === "path") this.path(mark);
      else if (mark.kind === "group") this.group(mark);
      else if (mark.kind === "image") this.image(mark);
    }
    this.endText();
    return this;
  }

  private image({ raster, box: { x, y, width, height } }: ImageMark): void {
    this.endText();
    const { name, reference } = this.resources.imageOf(raster);
    this.used.XObject[name] = reference;
    // An image fills the unit square from the bottom up.
    this.stream.put("q ");
    this.transform([width, 0, 0, -height, x, y + height]);
    this.stream.put(`/${name} Do\nQ\n`);
  }

  private transform(matrix: Matrix): void {
    this.stream.put(`${matrix.map((entry) => entry.toFixed(4)).join(" ")} cm\n`);
  }

  private group(mark: GroupMark): void {
    this.endText();
    const { frame, x, y, clip } = mark;
    const { stream, fill, font, fontSize } = this;
    stream.put("q ");
    if (clip) stream.number(clip.x).number(clip.y).number(clip.width).number(clip.height).put("re W n ");
    if (mark.transform) this.transform(matrixOf(mark));
    else if (x !== 0 || y !== 0) stream.put("1 0 0 1 ").number(x).number(y).put("cm\n");
    const form = this.resources.formOf(mark, (shared) => this.store(shared));
    if (form) {
      this.used.XObject[form.name] = form.reference;
      stream.put(`/${form.name} Do\n`);
    } else this.paint(frame);
    stream.put("Q\n");
    this.fill = fill;
    this.font = font;
    this.fontSize = fontSize;
  }

  private store(frame: Frame): Reference {
    const { stream, used } = new Painter(this.resources).paint(frame);
    const { x, y, width, height } = inset(inkOf(frame.marks), -1);
    const BBox = [x, y, x + width, y + height].map(rounded);
    const reference = this.resources.kit.ref({ Type: "XObject", Subtype: "Form", BBox, Resources: used });
    reference.end(stream.contents());
    return reference;
  }

  private path({
    path,
    fill,
    stroke,
    evenOdd,
  }: Pick<PathMark, "path" | "fill" | "stroke" | "evenOdd">): void {
    if (path.length === 0 || (fill === undefined && !stroke)) return;
    this.endText();
    const { stream } = this;
    if (fill !== undefined) this.setFill(fill);
    if (stroke) this.beginStroke(stroke);
    for (let at = 0; at < path.length; at++) {
      const segment = path[at];
      for (let i = 1; i < segment.length; i++) stream.number(Number(segment[i]));
      stream.put(SEGMENT_OPERATORS[segment[0]]);
    }
    if (fill === undefined) stream.put("S");
    else stream.put(stroke ? "B" : "f").put(evenOdd ? "*" : "");
    stream.put(stroke ? " Q\n" : "\n");
  }

  private beginStroke({ colour, width, round, ends, dash }: Stroke): void {
    const { stream } = this;
    stream.put("q ");
    this.colour(colour, STROKING);
    stream.number(width).put(round ? "w 1 J 1 j\n" : "w\n");
    if (ends) stream.number(ends.mitreLimit).put(`M ${CAPS[ends.cap]} J ${JOINS[ends.join]} j\n`);
    if (!dash) return;
    stream.put("[");
    for (const length of dash) stream.number(length);
    stream.put("] 0 d\n");
  }

  private text(mark: TextMark): void {
    const { runs, outlined } = this.resources.lineOf(mark);
    if (outlined) {
      this.path({ path: outlinesOf(outlined, mark.size, mark.x, mark.y), fill: mark.colour });
      this.endLine();
      this.stream.put("3 Tr\n");
    }
    this.show(runs, mark);
    if (outlined) {
      this.endLine();
      this.stream.put("0 Tr\n");
    }
  }

  /** Text that follows on the same baseline joins the open array, which takes a third of the bytes of a move. */
  private show(runs: readonly GlyphRun[], mark: TextMark): void {
    const { stream } = this;
    if (mark.colour !== this.fill) {
      this.endLine();
      this.setFill(mark.colour);
    }
    const size = rounded(mark.size);
    for (let i = 0; i < runs.length; i++) {
      const run = runs[i];
      if (run.font !== this.font || size !== this.fontSize) this.setFont(run.font, size);
      const x = mark.x + run.x * size;
      const y = Math.round((mark.y + run.y * size) * PRECISION);
      if (this.inLine && y === this.lineY && x > this.pen) {
        const thousandths = Math.round(((x - this.pen) * 1000) / size);
        stream.hundredths(-thousandths * PRECISION, false);
        this.pen += (thousandths * size) / 1000;
      } else this.beginLine(Math.round(x * PRECISION), y);
      stream.put(run.items);
      this.pen += run.advance * size;
    }
  }

  private beginLine(x: number, y: number): void {
    this.endLine();
    if (!this.inText) {
      this.stream.put("BT 1 0 0 -1 0 0 Tm\n");
      this.lineX = this.lineY = 0;
    }
    this.stream
      .hundredths(x - this.lineX)
      .hundredths(this.lineY - y)
      .put("Td[");
    this.inText = this.inLine = true;
    this.lineX = x;
    this.lineY = y;
    this.pen = x / PRECISION;
  }

  private endLine(): void {
    if (this.inLine) this.stream.put("]TJ\n");
    this.inLine = false;
  }

  private endText(): void {
    this.endLine();
    if (this.inText) this.stream.put("ET\n");
    this.inText = false;
  }

  private setFont(font: EmbeddedFont, size: number): void {
    this.endLine();
    this.used.Font[font.id] = font.ref();
    this.stream.put(`/${font.id} `).number(size).put("Tf\n");
    this.font = font;
    this.fontSize = size;
  }

  private setFill(colour: Colour): void {
    if (colour !== this.fill) this.colour(colour, FILLING);
    this.fill = colour;
  }

  /** A grey is written as one, so that a press uses black ink alone for it. */
  private colour(colour: Colour, operators: typeof FILLING): void {
    if (typeof colour === "number") this.stream.number(1 - colour).put(operators.grey);
    else {
      const [parts, operator] = this.resources.inks
        ? [this.resources.inks.ofColour(colour.rgb), operators.cmyk]
        : [colour.rgb, operators.rgb];
      this.stream.put(`${parts.map((part) => part.toFixed(3)).join(" ")} ${operator}`);
    }
  }
}
