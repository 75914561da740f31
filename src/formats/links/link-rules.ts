import { PLAIN } from "../dialects.ts";
import type { LinkRule } from "./link-rule.ts";
import { BOARD_RULES } from "./rules/board.ts";
import { EDGE_RULES } from "./rules/edges.ts";
import { LINE_RULES } from "./rules/lines.ts";
import { OUTSIDE_RULES } from "./rules/outside.ts";
import { SQUARE_RULES } from "./rules/squares.ts";

/** Every rule that a link can carry. */
export const LINK_RULES: readonly LinkRule[] = [
  ...BOARD_RULES,
  ...SQUARE_RULES,
  ...LINE_RULES,
  ...EDGE_RULES,
  ...OUTSIDE_RULES,
];

/** Regions need no key of their own: each square of a link's grid names the one it is in. */
export const GRID_VARIANTS = [PLAIN, "jigsaw"];
