// Compiling takes as long as a short job does, so the build keeps V8's bytecode for the command's files.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { debuglog } from "node:util";
import { Script } from "node:vm";

/** Bytecode suits only the Node that made it. Any other finds none, and compiles the files as usual. */
const BYTECODE = `bytecode/${process.version}-${process.platform}-${process.arch}`;

const debug = debuglog("sudoku-pack");

type Around = (load: () => unknown) => unknown;

/** Runs the CommonJS files of one folder, from their bytecode where there is any. */
export class CompiledCode {
  private readonly folder: string;
  private readonly around: Around;
  private isLoading = false;
  private readonly loaded = new Map<string, { readonly script: Script; exports: unknown }>();

  /** `around` is given each load that no other is waiting for, to carry out. */
  constructor(folder: string, around: Around = (load) => load()) {
    this.folder = folder;
    this.around = around;
  }

  /** What a file exports. */
  load(name: string): unknown {
    const known = this.loaded.get(name);
    if (known) return known.exports;
    if (this.isLoading) return this.run(name);
    this.isLoading = true;
    try {
      return this.around(() => this.run(name));
    } finally {
      this.isLoading = false;
    }
  }

  /** Keeps the bytecode of every function that has run. */
  save(): void {
    mkdirSync(join(this.folder, BYTECODE), { recursive: true });
    for (const [name, { script }] of this.loaded)
      writeFileSync(join(this.folder, BYTECODE, `${name}.bin`), script.createCachedData());
  }

  private run(name: string): unknown {
    const filename = join(this.folder, name);
    const bytecode = join(this.folder, BYTECODE, `${name}.bin`);
    const script = new Script(
      `(function (module, exports, require, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`,
      { filename, cachedData: existsSync(bytecode) ? readFileSync(bytecode) : undefined },
    );
    debug("%s from %s", name, script.cachedDataRejected === false ? "bytecode" : "source");
    const module = { script, exports: {} };
    this.loaded.set(name, module);
    const require = (id: string): unknown =>
      id.startsWith("./") ? this.load(id.slice(2)) : createRequire(filename)(id);
    script.runInThisContext()(module, module.exports, require, filename, this.folder);
    return module.exports;
  }
}
