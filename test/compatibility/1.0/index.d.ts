import { z } from 'zod';

export declare interface BookOptions extends Overrides, Control {
    /** Puzzles not to repeat, beside those that a recipe names. */
    readonly avoid?: Puzzles;
    /** Check and measure every book, but make and write nothing. */
    readonly dryRun?: boolean;
    /** Hears of each recipe as soon as it is done, or has failed. */
    readonly onResult?: (result: RecipeResult) => void;
}

export declare interface BookResult extends Figures {
    /** Its place in a series. */
    readonly volume?: number;
    readonly count: number;
    /** The paths written, the interior first; or on a dry run, those that would be. */
    readonly files: readonly string[];
    /** In millimetres, bleed included. */
    readonly cover?: {
        readonly width: number;
        readonly height: number;
    };
}

/** Which dates, and what kind of puzzles for each. */
declare interface CalendarOptions extends Omit<PuzzleOptions, "count" | "start" | "level" | "seed"> {
    /** The first date, as `YYYY-MM-DD`. */
    readonly date: string;
    /** Default: 1. */
    readonly days?: number;
    /** Each day gets a puzzle of every level named. Default: easy, medium and hard, where offered. */
    readonly level?: PuzzleOptions["level"];
    /** Instead of `level`: seven levels, Monday first, for one puzzle a day. */
    readonly week?: string | readonly string[];
    /** Default: `daily`, so that everyone gets the same. */
    readonly seed?: string;
}

/** A square's place on a canvas `side` squares wide: `row * side + column`, all from 0. */
declare type Cell = number;

/** Proves and grades puzzles, giving a report on each in order. A progress total is an estimate until the end. */
export declare function check(puzzles: Puzzles, control?: Control): AsyncGenerator<Report>;

/** How to follow and stop a long piece of work. */
export declare interface Control {
    readonly signal?: AbortSignal;
    readonly onProgress?: (progress: Progress) => void;
}

export declare interface DailyOptions extends CalendarOptions, Omit<OutputOptions, "order"> {
    /** Put the day before's solution with each puzzle: beside it in a PDF, and as `NAME.previous.svg` or `.png`. */
    readonly previous?: boolean;
}

declare const DATA_FORMATS: readonly ["jsonl", "line", "csv", "link"];

/** The formats that hold puzzles as text, a line for each. */
export declare type DataFormat = (typeof DATA_FORMATS)[number];

/** What was made. Only a PDF has figures. */
export declare type Delivery = PackResult | Pick<PackResult, "count" | "files">;

/** How pages look, whatever is on them. */
declare interface DesignOptions {
    /** `a4` (the default), `letter`, `a5`, inches such as `6x9`, or `148x210mm`. */
    readonly paper?: string;
    /** `home` (the default), `kdp`, `lulu`, `ingram`, or the path of a profile. */
    readonly printer?: string;
    /** The paper's colour, which decides the page limit and the spine. Default: `white`. */
    readonly stock?: "white" | "cream";
    /** `plain`, `trade`, `large-print`, `children`, `worksheet`, or the path of a style. */
    readonly template?: string;
    /** `en` (the default), `de`, `fr`, `es`, or the path of a file of wording. */
    readonly language?: string;
    /** Default: `digits`. */
    readonly symbols?: "digits" | "letters" | "shapes";
    /** No text under 16 points. */
    readonly largePrint?: boolean;
    /** Two pages to a side of the paper, in the order for folding. */
    readonly booklet?: boolean;
    /** The path of a TrueType or OpenType font. */
    readonly font?: string;
    /** The path of its bold. Without it, bold digits in grids keep the template's typeface. */
    readonly boldFont?: string;
}

/** Proves each puzzle, and tells how a person solves it, in the steps that grade it. */
export declare function explain(puzzles: Puzzles, options?: ExplainOptions): AsyncGenerator<Explanation>;

export declare interface ExplainedStep {
    /** As in a record; or `mistake`, which strikes a wrong digit from a part-filled grid. */
    readonly technique: string;
    /** A digit that is placed also leaves the squares that see it, without being listed under `strike`. */
    readonly place: readonly {
        readonly cell: string;
        readonly digit: number;
    }[];
    readonly strike: ExplainedStep["place"];
    /** In the hunt for a fleet: the squares shown to hold a ship, and to hold none. */
    readonly taken?: readonly string[];
    readonly vacant?: readonly string[];
    readonly text: string;
}

export declare interface ExplainOptions extends Pick<DesignOptions, "language" | "symbols"> {
    /** Explain only this puzzle, counted from 1. */
    readonly number?: number;
    /** A part-filled grid of the puzzle. The explanation is then its wrong digits, or else the next move. */
    readonly grid?: Source;
    /** Give each single a passage of its own, instead of folding runs of them. */
    readonly allSteps?: boolean;
    readonly signal?: AbortSignal;
}

export declare interface Explanation {
    /** The puzzle's place among those given, from 1. */
    readonly number: number;
    readonly record: ProvedRecord;
    /** Every step, with none folded. */
    readonly steps: readonly ExplainedStep[];
    /** The whole explanation, with a numbered passage on each line. */
    readonly text: string;
    /** False if the techniques ran out first, as they do when the level is `beyond`. */
    readonly finished: boolean;
}

/** What a layout comes to. Lengths are in millimetres. */
export declare interface Figures {
    /** Blank ones included. A booklet has two on each side of a sheet. */
    readonly pages: number;
    /** Of the key, when it is a file of its own. */
    readonly keyPages?: number;
    readonly insideMargin: number;
    readonly outsideMargin: number;
    /** Absent if the printer publishes no formula for it. */
    readonly spine?: number;
    readonly sections: readonly SectionFigures[];
    /** Sentences about what will print, but poorly. */
    readonly warnings: readonly string[];
}

/** Makes proved and graded puzzles, gentlest level first. A wrong option throws at once, before any is made. */
export declare function generate(options?: GenerateOptions): AsyncGenerator<GeneratedRecord>;

/** The record of a puzzle that came out of the generator. */
export declare interface GeneratedRecord extends ProvedRecord {
    readonly level: Level;
    readonly technique: string;
    readonly score: number;
    readonly origin: Origin;
}

export declare interface GenerateOptions extends PuzzleOptions, Control {
    /** Puzzles not to repeat, even turned, mirrored or relabelled. */
    readonly avoid?: Puzzles;
}

/** The request or an input is wrong. The message names the cause and the way out. */
export declare class InputError extends Error {
    readonly name: string;
    /** The option at fault, in camel case (`perPage`), for callers to show as a flag or a recipe line. */
    readonly option: string | undefined;
    constructor(message: string, option?: string);
}

export declare type Json = string | number | boolean | null | readonly Json[] | JsonObject;

export declare interface JsonObject {
    readonly [key: string]: Json | undefined;
}

/** How a pack is laid out. */
export declare interface LayoutOptions extends DesignOptions {
    readonly title?: string;
    /** From 1 to 6. Default: what suits the puzzles, the paper and the type size. */
    readonly perPage?: number;
    /** Where the answers go. Default: `back`, or as the template has it. */
    readonly key?: "back" | "separate" | "none";
    /** From 1 to 12. */
    readonly keyPerPage?: number;
    /** Add a chapter of hints before the key. */
    readonly hints?: boolean;
    /** Add a chapter on the techniques that the puzzles need, and worked examples to the rules. */
    readonly guide?: boolean;
    /** Within a level: as generated (`index`, the default), or gentlest first (`score`). */
    readonly order?: "index" | "score";
    /** A code beside each grid that opens the puzzle in SudokuPad. */
    readonly qr?: boolean;
}

export declare type Level = (typeof LEVELS)[number];

/** The bands of difficulty, gentlest first. */
declare const LEVELS: readonly ["easy", "medium", "hard", "expert", "evil", "extreme"];

/** Everything that can be generated: each variant, and then the combinations. */
export declare function list(): Offer[];

/**
 * Makes the books of some recipes. Every recipe is checked before any is generated. One that fails writes nothing
 * and does not stop the rest: look for `error` in its result.
 */
export declare function makeBooks(recipes: RecipeSource | readonly RecipeSource[], options?: BookOptions): Promise<RecipeResult[]>;

/** Makes the puzzles of a range of dates. A date's puzzle depends only on the date, the seed and the kind asked for. */
export declare function makeDaily(options: DailyOptions): Promise<Delivery>;

/**
 * Generates puzzles and writes them as a PDF with its key, or as a folder of images. All that can be checked is,
 * before any is made.
 */
export declare function makePack(options?: PackOptions & {
    readonly format?: "pdf";
}): Promise<PackResult & {
    readonly seed: string;
}>;

export declare function makePack(options: PackOptions): Promise<Delivery & {
    readonly seed: string;
}>;

/** Writes the explanation as a PDF, with a diagram of each key move. */
export declare function makeWalkthrough(puzzles: Puzzles, options: WalkthroughOptions): Promise<{
    readonly count: number;
    readonly pages: number;
    readonly finished: boolean;
}>;

/** A variant and size that can be generated, and at which levels. */
export declare interface Offer {
    readonly variant: string;
    readonly size: number;
    readonly levels: readonly Level[];
}

/** What it takes, beside the variant, size and level, to generate a puzzle again. Defaults are left out. */
export declare type Origin = {
    readonly edition: number;
    readonly seed: string;
    readonly index: number;
    /** Present when the puzzle took whatever level it earned. */
    readonly level?: "any";
    readonly symmetry?: string;
    readonly clues?: number;
};

/** What to make of some puzzles, and where. For `svg` and `png`, `out` is a folder. */
declare interface OutputOptions<Format = PictureFormat | DataFormat> extends LayoutOptions, PackFiles, Control {
    /** Default: `pdf`, unless `out` ends in `.jsonl` or `.csv` and that format is on offer. */
    readonly format?: Format;
    /** Of an image: `85mm`, `3.5in` or `1200px`. Default: `120mm`. */
    readonly width?: string;
}

/** Options that take the place of the same keys in every recipe. */
declare interface Overrides extends DesignOptions {
    /** The folder for the files. Default: the recipe's own. */
    readonly out?: string;
    readonly seed?: string;
    /** A book's saved records, to set again with the same sections in the same order. */
    readonly from?: string | readonly string[];
    /** For a series, one for each volume. */
    readonly isbn?: string | readonly string[];
    readonly volumes?: number;
    readonly edition?: number;
    readonly jobs?: number;
}

/** Where a pack goes. */
declare interface PackFiles {
    /** The PDF, or `-` for standard output. Default: `sudoku-pack.pdf`. */
    readonly out?: string;
    /** Also save the puzzles' records here, in page order. */
    readonly puzzles?: string;
    /** Files that must not be overwritten, such as those that the puzzles to avoid were read from. */
    readonly inputs?: readonly string[];
    /** Check and measure the layout, but make and write nothing. */
    readonly dryRun?: boolean;
}

export declare interface PackOptions extends GenerateOptions, OutputOptions<PictureFormat> {
}

export declare interface PackResult extends Figures {
    readonly count: number;
    /** The paths written, the PDF first; or on a dry run, those that would be. */
    readonly files: readonly string[];
}

declare const PARTNERS: {
    rotational: (cell: Cell, side: number) => Cell;
    mirror: (cell: Cell, side: number) => Cell;
    diagonal: (cell: Cell, side: number) => Cell;
    none: (cell: Cell) => Cell;
};

declare const PICTURE_FORMATS: readonly ["pdf", "svg", "png"];

export declare type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** Where a puzzle stands. Line 0 is a whole file. Without a file, `line` counts the records handed over, from 1. */
declare interface Place {
    readonly file?: string;
    readonly line: number;
}

/** One thing that is wrong with a puzzle. */
export declare interface Problem {
    readonly kind: "unreadable" | Exclude<Verdict, "unique"> | "wrong-solution" | "wrong-level" | "repeat";
    readonly message: string;
    /** The squares at fault, such as `r2c7`. */
    readonly cells?: readonly string[];
}

export declare interface Progress {
    /** Puzzles made so far. */
    readonly done: number;
    readonly total: number;
}

/** The record of a puzzle that has been proved to have one solution, and graded. */
export declare interface ProvedRecord extends PuzzleRecord {
    readonly format: number;
    readonly solution: string;
    /** `beyond` is for other people's puzzles that no rung finishes. */
    readonly level: Level | "beyond";
    /** The hardest move it needs. Absent when the level is `beyond`. */
    readonly technique?: string;
    /** The costs of all its moves, added up: lower is gentler. Absent when the level is `beyond`. */
    readonly score?: number;
    /** Marks a generated puzzle. */
    readonly origin?: Origin;
}

/** Which puzzles to make. */
export declare interface PuzzleOptions {
    /** A name, or names joined by `+`. Default: `classic`. */
    readonly variant?: string;
    /** How many digits. Default: 9, or the variant's usual size. */
    readonly size?: number;
    /** One level, a list (`easy,hard`), a range (`easy..expert`) or `any`. Default: medium, or the nearest offered. */
    readonly level?: string | readonly string[];
    /** How many, shared evenly among the levels. Default: 12. */
    readonly count?: number;
    /** The index of each level's first puzzle. Default: 1. */
    readonly start?: number;
    /** Any text. Default: a short random one. */
    readonly seed?: string;
    /** Of the givens. Default: `rotational`. */
    readonly symmetry?: Symmetry;
    /** Stop digging at this many givens. */
    readonly clues?: number;
    /** Which generator. Default: 1, for good. */
    readonly edition?: number;
    /** The most threads to use. Default: one for each processor, once they pay for themselves. */
    readonly jobs?: number;
}

/** A puzzle as it is stored and exchanged. Keys of the user's own, such as `title`, are kept. */
export declare interface PuzzleRecord {
    readonly format?: number;
    /** A name, or several joined by `+`. */
    readonly variant: string;
    /** How many digits there are. */
    readonly size: number;
    /** Row by row: `.` is empty, `1`–`9` then `A`–`G` are digits, and `#` is off the board. */
    readonly givens: string;
    readonly clues?: JsonObject;
    readonly [key: string]: Json | undefined;
}

/** Records from anywhere: an array, `generate` or `read`. */
export declare type Puzzles = Iterable<PuzzleRecord> | AsyncIterable<PuzzleRecord>;

/**
 * Reads puzzles in any format, as a stream. They are valid, but not yet proved. Iterating throws an `InputError`
 * at the first that cannot be read; `check` takes the same stream, and reports every one.
 */
export declare function read(sources: Source | readonly Source[], options?: ReadOptions): AsyncIterable<PuzzleRecord>;

export declare interface ReadOptions {
    readonly signal?: AbortSignal;
    /** Hears of lines that held no puzzle and were passed over. */
    readonly onWarning?: (message: string) => void;
}

declare const RECIPE: z.ZodObject<{
    variant: z.ZodOptional<z.ZodString>;
    size: z.ZodOptional<z.ZodInt>;
    level: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    symmetry: z.ZodOptional<z.ZodString>;
    clues: z.ZodOptional<z.ZodInt>;
    edition: z.ZodOptional<z.ZodInt>;
    count: z.ZodOptional<z.ZodInt>;
    start: z.ZodOptional<z.ZodInt>;
    perPage: z.ZodOptional<z.ZodInt>;
    keyPerPage: z.ZodOptional<z.ZodInt>;
    order: z.ZodOptional<z.ZodEnum<{
        index: "index";
        score: "score";
    }>>;
    qr: z.ZodOptional<z.ZodBoolean>;
    $schema: z.ZodOptional<z.ZodString>;
    title: z.ZodOptional<z.ZodString>;
    subtitle: z.ZodOptional<z.ZodString>;
    author: z.ZodOptional<z.ZodString>;
    publisher: z.ZodOptional<z.ZodString>;
    copyright: z.ZodOptional<z.ZodString>;
    isbn: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    introduction: z.ZodOptional<z.ZodString>;
    seed: z.ZodOptional<z.ZodString>;
    volumes: z.ZodOptional<z.ZodInt>;
    avoid: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    from: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
    paper: z.ZodOptional<z.ZodString>;
    printer: z.ZodOptional<z.ZodString>;
    stock: z.ZodOptional<z.ZodEnum<{
        cream: "cream";
        white: "white";
    }>>;
    template: z.ZodOptional<z.ZodString>;
    language: z.ZodOptional<z.ZodString>;
    symbols: z.ZodOptional<z.ZodEnum<{
        digits: "digits";
        letters: "letters";
        shapes: "shapes";
    }>>;
    key: z.ZodOptional<z.ZodEnum<{
        back: "back";
        none: "none";
        separate: "separate";
    }>>;
    hints: z.ZodOptional<z.ZodBoolean>;
    guide: z.ZodOptional<z.ZodBoolean>;
    largePrint: z.ZodOptional<z.ZodBoolean>;
    booklet: z.ZodOptional<z.ZodBoolean>;
    font: z.ZodOptional<z.ZodString>;
    boldFont: z.ZodOptional<z.ZodString>;
    parts: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{
        titlePage: z.ZodOptional<z.ZodBoolean>;
        copyright: z.ZodOptional<z.ZodBoolean>;
        contents: z.ZodOptional<z.ZodBoolean>;
        introduction: z.ZodOptional<z.ZodBoolean>;
        rules: z.ZodOptional<z.ZodUnion<readonly [z.ZodBoolean, z.ZodLiteral<"brief">]>>;
        openers: z.ZodOptional<z.ZodBoolean>;
        runningHeads: z.ZodOptional<z.ZodBoolean>;
        pageNumbers: z.ZodOptional<z.ZodBoolean>;
        references: z.ZodOptional<z.ZodBoolean>;
        colophon: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strict>, z.ZodLiteral<"pack">]>>;
    cover: z.ZodOptional<z.ZodUnion<readonly [z.ZodObject<{
        stock: z.ZodOptional<z.ZodEnum<{
            cream: "cream";
            white: "white";
        }>>;
        background: z.ZodOptional<z.ZodString>;
        accent: z.ZodOptional<z.ZodString>;
        ink: z.ZodOptional<z.ZodString>;
        image: z.ZodOptional<z.ZodString>;
        puzzle: z.ZodOptional<z.ZodInt>;
        tagline: z.ZodOptional<z.ZodString>;
        blurb: z.ZodOptional<z.ZodString>;
        spine: z.ZodOptional<z.ZodUnion<readonly [z.ZodNumber, z.ZodString]>>;
        spineText: z.ZodOptional<z.ZodBoolean>;
        barcode: z.ZodOptional<z.ZodBoolean>;
        lettering: z.ZodOptional<z.ZodBoolean>;
        font: z.ZodOptional<z.ZodString>;
    }, z.core.$strict>, z.ZodBoolean]>>;
    out: z.ZodOptional<z.ZodString>;
    jobs: z.ZodOptional<z.ZodInt>;
    sections: z.ZodOptional<z.ZodArray<z.ZodObject<{
        variant: z.ZodOptional<z.ZodString>;
        size: z.ZodOptional<z.ZodInt>;
        level: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        symmetry: z.ZodOptional<z.ZodString>;
        clues: z.ZodOptional<z.ZodInt>;
        edition: z.ZodOptional<z.ZodInt>;
        count: z.ZodOptional<z.ZodInt>;
        start: z.ZodOptional<z.ZodInt>;
        perPage: z.ZodOptional<z.ZodInt>;
        keyPerPage: z.ZodOptional<z.ZodInt>;
        order: z.ZodOptional<z.ZodEnum<{
            index: "index";
            score: "score";
        }>>;
        qr: z.ZodOptional<z.ZodBoolean>;
        title: z.ZodOptional<z.ZodString>;
        introduction: z.ZodOptional<z.ZodString>;
        seed: z.ZodOptional<z.ZodString>;
        from: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
        symbols: z.ZodOptional<z.ZodEnum<{
            digits: "digits";
            letters: "letters";
            shapes: "shapes";
        }>>;
    }, z.core.$strict>>>;
}, z.core.$strict>;

/** What a recipe file holds. Each key is described in docs/recipes.md. */
export declare type Recipe = z.output<typeof RECIPE>;

export declare interface RecipeResult {
    /** Its path, or its name. */
    readonly recipe: string;
    /** One for each volume; or none, if the recipe failed. */
    readonly books: readonly BookResult[];
    /** Present when one had to be chosen. With this seed the recipe gives the same books again. */
    readonly chosenSeed?: string;
    /** About the recipe as a whole. Each book has its own as well. */
    readonly warnings: readonly string[];
    readonly error?: InputError | WorkError;
}

/** The path of a YAML or JSON file; or a recipe itself, with a name for its files and a folder for its paths. */
export declare type RecipeSource = string | {
    readonly name: string;
    readonly recipe: Recipe;
    readonly folder?: string;
};

/**
 * Proves and grades existing puzzles, then typesets or converts them, in the order given. If any has no single
 * solution, or states a wrong one, nothing is written.
 */
export declare function render(puzzles: Puzzles, options?: RenderOptions): Promise<Delivery>;

export declare interface RenderOptions extends OutputOptions, ReadOptions {
}

/** What `check` found at one place. */
export declare interface Report extends Place {
    readonly verdict: Verdict | "unreadable";
    /** How many solutions there are, when there are several and all were counted. */
    readonly solutionCount?: number;
    /** With a `unique` verdict: the puzzle, with its true solution and level, and its other keys kept. */
    readonly record?: ProvedRecord;
    /** With a `unique` verdict: the keys of the record that make up its answer, which always include `solution`. */
    readonly answer?: JsonObject;
    /** Empty if the puzzle is fit to print. */
    readonly problems: readonly Problem[];
}

export declare interface SectionFigures {
    readonly title: string;
    readonly count: number;
    readonly perPage: number;
    /** The side of its smallest square. */
    readonly square: number;
    readonly keyPerPage?: number;
    readonly keySquare?: number;
}

/** A file's path, `-` for standard input, or text with a name to use in messages. */
export declare type Source = string | {
    readonly text: string;
    readonly name?: string;
};

export declare interface StarterOptions {
    /** `kdp` (the default), `lulu`, `ingram`, `large-print`, `children`, `worksheet` or `plain`. */
    readonly template?: string;
    /** The recipe to write, or `-` for standard output. Default: the template's name, with `.yaml`. */
    readonly out?: string;
}

export declare type Symmetry = keyof typeof PARTNERS;

declare type Verdict = "unique" | "none" | "multiple" | "undecided";

export declare interface WalkthroughOptions extends ExplainOptions, Omit<DesignOptions, "stock"> {
    /** The PDF, or `-` for standard output. */
    readonly out: string;
}

/** The request was sound, but a puzzle failed its check or the work could not be completed. */
export declare class WorkError extends Error {
    readonly name: string;
}

/** Streams records from `generate` or `read` as they are, proving nothing. Gives how many were written. */
export declare function write(puzzles: Puzzles, options?: WriteOptions): Promise<number>;

export declare interface WriteOptions {
    /** Default: `jsonl`, unless `out` ends in `.csv`. */
    readonly format?: DataFormat;
    /** A file, or `-` for standard output, which is the default. */
    readonly out?: string;
    /** Files that must not be overwritten, beside those that the puzzles are read from. */
    readonly inputs?: readonly string[];
    readonly signal?: AbortSignal;
}

/** Writes a commented recipe to start from, and gives its path. It never overwrites a file. */
export declare function writeStarter(options?: StarterOptions): Promise<string>;

export { }
