import { type EdgeMarks, markRule } from "../common/edge-marks.ts";
import { differByOne } from "../common/edge-rule.ts";

export type Bars = EdgeMarks<"bars", "allBarsGiven">;

export const BAR_RULE = markRule({ bars: differByOne }, "allBarsGiven");
