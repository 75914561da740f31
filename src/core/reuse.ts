// A preview makes one book over and over. Slow steps deep inside it, such as decoding a picture, need be done only once.

import { AsyncLocalStorage } from "node:async_hooks";

const current = new AsyncLocalStorage<Results>();

/** The results of slow steps, kept from one run to the next. */
export class Results {
  private readonly kept = new Map<string, unknown>();
  private readonly used = new Set<string>();

  /** Whatever `work` does through `reused` is kept here. */
  during<T>(work: () => T): T {
    return current.run(this, work);
  }

  /** Forgets all that has not been asked for since the last time. */
  sweep(): void {
    for (const key of this.kept.keys()) if (!this.used.has(key)) this.kept.delete(key);
    this.used.clear();
  }

  get<T>(key: string, make: () => T): T {
    this.used.add(key);
    if (this.kept.has(key)) return this.kept.get(key) as T;
    const result = make();
    // A failure may be only an abort.
    if (result instanceof Promise) result.catch(() => this.kept.delete(key));
    this.kept.set(key, result);
    return result;
  }
}

/** `key` gives, as JSON, all that the result depends on. Outside a preview this only calls `make`. */
export function reused<T>(key: () => unknown, make: () => T): T {
  const results = current.getStore();
  return results ? results.get(JSON.stringify(key()), make) : make();
}
