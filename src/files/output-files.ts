import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Writable } from "node:stream";
import { InputError } from "../core/errors.ts";
import { quoted } from "../core/prose.ts";
import { fileError, tryFile } from "./file-errors.ts";
import { writeStandardOutput } from "./standard-output.ts";

/** The name of standard input or output. */
export const STANDARD_STREAM = "-";

interface Target {
  /** As the caller spelt it. */
  readonly path: string;
  /** With links followed, so that a link is written through and not replaced. */
  readonly real: string;
  /** Where it is written first. Devices and pipes have no draft: they take the bytes as they come. */
  readonly draft: string | undefined;
  /** The permissions of the file that it replaces, if there is one. */
  readonly oldMode: number | undefined;
}

/**
 * Runs a job whose files land together when it ends, or not at all. Until then they are drafts beside their
 * targets, which a failure, an abort or `process.exit` removes.
 */
export async function writingFiles<T>(
  { inputs = [], signal }: { readonly inputs?: readonly string[]; readonly signal?: AbortSignal },
  job: (files: Files) => Promise<T>,
): Promise<T> {
  const files = begin(inputs);
  try {
    const result = await job(files);
    signal?.throwIfAborted();
    landing = true;
    files.land();
    return result;
  } finally {
    landing = false;
    end(files);
  }
}

/** Tries claiming a job's files, before any work is spent on them, and leaves nothing behind. */
export function checkWritable(inputs: readonly string[], claim: (files: Files) => void): void {
  const files = begin(inputs);
  try {
    claim(files);
  } finally {
    end(files);
  }
}

/** Whether drafts are being moved into place: the one step that must not be cut short. */
export function isLanding(): boolean {
  return landing;
}

let landing = false;
const unfinished = new Set<Files>();

function begin(inputs: readonly string[]): Files {
  const files = new Files(inputs);
  if (unfinished.add(files).size === 1) process.on("exit", discardUnfinished);
  return files;
}

function end(files: Files): void {
  files.discard();
  unfinished.delete(files);
  if (unfinished.size === 0) process.off("exit", discardUnfinished);
}

function discardUnfinished(): void {
  for (const files of unfinished) files.discard();
}

/** The files of one job. Each is noted before it is made, so that Ctrl-C finds whatever there is to remove. */
export class Files {
  private readonly inputs: ReadonlySet<string | undefined>;
  private readonly claimed = new Map<string, Target>();
  private readonly places = new Set<string>();
  private readonly begun = new Set<Target>();
  private readonly handles = new Set<number>();
  /** The folders that this job made, deepest first. */
  private folders: string[] = [];
  private failure: unknown;

  constructor(inputs: readonly string[]) {
    this.inputs = new Set(inputs.map(inputIdentity));
  }

  isInput(path: string): boolean {
    return this.inputs.has(inputIdentity(path) ?? "");
  }

  /** Makes a folder, unless it is there. It goes again if the job fails. */
  folder(path: string, option?: string): void {
    if (checkedName(path, option) === STANDARD_STREAM) {
      throw new InputError("Several files cannot go to standard output. Name a folder.", option);
    }
    const missing: string[] = [];
    for (let each = resolve(path); !fs.existsSync(each) && each !== dirname(each); each = dirname(each)) {
      missing.push(each);
    }
    this.folders.unshift(...missing);
    for (const each of missing.toReversed()) tryFile("write", path, () => fs.mkdirSync(each), option);
    if (!fs.statSync(path).isDirectory()) throw new InputError(`${path} is a file. Name a folder.`, option);
  }

  /** Checks that a file can be written, before any work is spent on it. `option` is blamed if not. */
  claim(path: string, option?: string): Target {
    const target = tryFile("write", path, () => this.inspect(checkedName(path, option), option), option);
    if (this.places.has(target.real)) {
      const name = path === STANDARD_STREAM ? "standard output" : path;
      throw new InputError(`Two outputs would both go to ${name}. Give each its own name.`, option);
    }
    this.places.add(target.real);
    this.claimed.set(path, target);
    return target;
  }

  /** Writes a whole file, claiming it if that is still to do. */
  async write(path: string, content: string | Uint8Array): Promise<void> {
    await new Promise((done) => this.stream(path).on("close", done).end(content));
    if (this.failure) throw this.failure;
  }

  /** A stream to a file, claiming it if that is still to do. Its errors are sentences, and fail the job. */
  stream(path: string): Writable {
    const target = this.claimed.get(path) ?? this.claim(path);
    const stream = path === STANDARD_STREAM ? standardOutput() : this.open(target);
    return stream.on("error", (error) => {
      this.failure ??= error;
    });
  }

  /** Moves every draft into place. If one will not go, those before it are taken back. */
  land(): void {
    if (this.failure) throw this.failure;
    const undo: (() => void)[] = [];
    const spares: string[] = [];
    try {
      for (const { path, real, draft, oldMode } of this.begun) {
        if (draft === undefined) continue;
        const spare = oldMode !== undefined && this.begun.size > 1 ? draftName(real) : undefined;
        if (spare) spares.push(spare);
        tryFile("write", path, () => {
          if (spare) duplicate(real, spare);
          fs.renameSync(draft, real);
        });
        undo.push(() => (spare ? fs.renameSync(spare, real) : fs.rmSync(real)));
      }
    } catch (error) {
      for (const step of undo) quietly(step);
      throw error;
    } finally {
      for (const spare of spares) quietly(() => fs.rmSync(spare));
    }
    this.begun.clear();
    this.folders = [];
  }

  /** Removes whatever has not landed. */
  discard(): void {
    for (const handle of this.handles) quietly(() => fs.closeSync(handle));
    this.handles.clear();
    for (const { draft } of this.begun) if (draft) quietly(() => fs.rmSync(draft));
    for (const folder of this.folders) quietly(() => fs.rmdirSync(folder));
  }

  private inspect(path: string, option: string | undefined): Target {
    const direct = { path, real: path, draft: undefined, oldMode: undefined };
    if (path === STANDARD_STREAM) return direct;
    const old = fs.statSync(path, { throwIfNoEntry: false, bigint: true });
    if (old?.isDirectory() || /[/\\]$/.test(path)) {
      throw new InputError(`${path} is a folder. Name a file in it.`, option);
    }
    if (old && !old.isFile()) return direct;
    if (old && this.inputs.has(identityOf(old))) {
      throw new InputError(`${path} is an input, and would be overwritten. Choose another name.`, option);
    }
    if (!fs.existsSync(dirname(path))) {
      throw new InputError(`There is no folder ${dirname(path)}. Make it, or choose another.`, option);
    }
    const real = old ? fs.realpathSync(path) : join(fs.realpathSync(dirname(path)), basename(path));
    if (old) fs.accessSync(real, fs.constants.W_OK);
    fs.accessSync(dirname(real), fs.constants.W_OK);
    return { path, real, draft: draftName(real), oldMode: old && Number(old.mode) };
  }

  private open(target: Target): Writable {
    const { path, real, draft, oldMode } = target;
    this.begun.add(target);
    const handle = tryFile("write", path, () => fs.openSync(draft ?? real, draft ? "wx" : "w", oldMode));
    this.handles.add(handle);
    const attempt = (act: () => void, done: (error?: Error) => void): void => {
      try {
        if (this.handles.has(handle)) act();
      } catch (error) {
        done(fileError(error, "write", path) as Error);
        return;
      }
      done();
    };
    return new Writable({
      write: (chunk: Buffer, _, done) => attempt(() => fs.writeFileSync(handle, chunk), done),
      final: (done) => attempt(() => this.handles.delete(handle) && fs.closeSync(handle), done),
    });
  }
}

/** A stream that can be ended without closing standard output itself. */
function standardOutput(): Writable {
  return new Writable({
    write(chunk: Buffer, _, done) {
      writeStandardOutput(chunk).then(() => done(), done);
    },
  });
}

export function checkedName(path: unknown, option?: string): string {
  if (typeof path === "string" && path.trim() !== "") return path;
  throw new InputError(`${quoted(path)} is not a name for a file or folder. Give a name.`, option);
}

/** Unique, so that two runs can aim at one file; and short, however long the target's name. */
function draftName(target: string): string {
  return join(dirname(target), `.sudoku-pack-${randomBytes(6).toString("hex")}.tmp`);
}

/** The same for every name and link by which a file is reached. */
function identityOf({ dev, ino }: fs.BigIntStats): string {
  return `${dev}:${ino}`;
}

function inputIdentity(path: string): string | undefined {
  const options = { bigint: true } as const;
  return quietly(() =>
    identityOf(path === STANDARD_STREAM ? fs.fstatSync(0, options) : fs.statSync(path, options)),
  );
}

function duplicate(from: string, to: string): void {
  try {
    fs.linkSync(from, to);
  } catch {
    // Memory sticks and some network drives have no hard links.
    fs.copyFileSync(from, to);
  }
}

/** For steps whose failure must not hide the error that matters. */
function quietly<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
