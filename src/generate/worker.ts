import { WorkError } from "../core/errors.ts";
import { type Made, makePuzzles } from "./make-puzzle.ts";
import type { Order } from "./order.ts";

export interface Batch {
  readonly order: Order;
  readonly first: number;
  readonly count: number;
}

/** An error loses its class between threads, so a refusal travels as its message. */
export type BatchResult = { readonly made: Made[] } | { readonly refusal: string };

export default function makeBatch({ order, first, count }: Batch): BatchResult {
  try {
    return { made: makePuzzles(order, first, count) };
  } catch (error) {
    if (error instanceof WorkError) return { refusal: error.message };
    throw error;
  }
}
