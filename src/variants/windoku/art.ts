import { tinted } from "../common/art/tints.ts";
import type { Art } from "../variant.ts";

export const windowArt: Art<undefined> = { draw: (_, drawing) => [tinted("window", drawing)] };
