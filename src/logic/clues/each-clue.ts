import type { Cell } from "../../core/cell.ts";
import type { Position } from "../position.ts";
import type { Technique } from "../rung.ts";
import type { Deduction } from "../step.ts";

/**
 * A technique that examines one clue at a time. A clue that gave nothing is passed over until one of its own
 * squares changes, so `examine` must have nothing new to say until then.
 */
export function eachClue<Clue extends { readonly cells: readonly Cell[] }>(
  clues: readonly Clue[],
  examine: (clue: Clue, position: Position) => Deduction | undefined,
): Technique {
  const barrenAt = new Array<number>(clues.length);
  let known: Position | undefined;
  let generation = 0;
  return (position) => {
    if (position !== known || position.generation !== generation) {
      known = position;
      generation = position.generation;
      barrenAt.fill(-1);
    }
    for (let index = 0; index < clues.length; index++) {
      if (!changedSince(position.changedAt, clues[index].cells, barrenAt[index])) continue;
      const deduction = examine(clues[index], position);
      if (deduction) return deduction;
      barrenAt[index] = position.changeCount;
    }
    return undefined;
  };
}

function changedSince(changedAt: Int32Array, cells: readonly Cell[], moment: number): boolean {
  for (let i = 0; i < cells.length; i++) if (changedAt[cells[i]] > moment) return true;
  return false;
}

/** A technique that examines every clue afresh, for moves that depend on squares outside the clue. */
export function firstOf<Clue>(
  clues: readonly Clue[],
  examine: (clue: Clue, position: Position) => Deduction | undefined,
): Technique {
  return (position) => {
    for (const clue of clues) {
      const deduction = examine(clue, position);
      if (deduction) return deduction;
    }
    return undefined;
  };
}
