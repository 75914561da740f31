import { levelsBetween } from "../../core/level.ts";
import type { Variant } from "../variant.ts";
import { fleetArt } from "./art.ts";
import { FLEET_FORMAT, type Fleet, miscount } from "./fleet.ts";
import { hunt } from "./hunt.ts";
import { searchFleets } from "./search.ts";
import { hideFleet, needsDigits } from "./setter.ts";

/** A classic sudoku, and then a fleet to find on its squares. */
export const battleship: Variant<Fleet> = {
  name: "battleship",
  aliases: ["battleships"],
  offers: { 9: levelsBetween("easy", "expert") },
  record: FLEET_FORMAT,
  flaw: miscount,
  sequel: { key: "ships", search: searchFleets, solve: hunt },
  setter: { refine: (_, draft) => hideFleet(draft), matters: needsDigits },
  art: fleetArt,
};
