import { AsyncLocalStorage } from "node:async_hooks";
import { statSync } from "node:fs";
import { resolve } from "node:path";

const current = new AsyncLocalStorage<FilesRead>();

/** The files that some work has read, or has looked for in vain, each as it was at the time. */
export class FilesRead {
  private readonly stamps = new Map<string, string>();

  /** In full. */
  get paths(): string[] {
    return [...this.stamps.keys()].sort();
  }

  during<T>(work: () => T): T {
    return current.run(this, work);
  }

  add(path: string): void {
    const full = resolve(path);
    if (!this.stamps.has(full)) this.stamps.set(full, stampOf(full));
  }

  haveChanged(): boolean {
    return [...this.stamps].some(([path, stamp]) => stampOf(path) !== stamp);
  }
}

/** To be called before a file is read, so that a change while it is being read is not missed. */
export function noteRead(path: string): void {
  current.getStore()?.add(path);
}

/** For the key of something `reused` that was made from a file, which then counts as read. */
export function versionOf(path: string): string {
  noteRead(path);
  return `${path} ${stampOf(path)}`;
}

function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return "missing";
  }
}
