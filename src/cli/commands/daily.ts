import { type DailyOptions, makeDaily } from "../../index.ts";
import { asNumber, type Command, EXIT } from "../command.ts";
import { LAYING_OUT, LAYOUT_FLAGS } from "../layout-flags.ts";
import { IMAGE_AND_DATA_FLAGS, OTHER_FORMATS, reportDelivery } from "../output-flags.ts";
import { CHOOSING, KIND_FLAGS } from "../puzzle-flags.ts";

export const dailyCommand: Command<DailyOptions> = {
  name: "daily",
  summary: "Make the puzzles of each date",
  details: "A date's puzzle depends only on the date, the seed and the kind asked for.",
  flags: {
    [CHOOSING]: [
      ["--date <yyyy-mm-dd>", "the first date (needed)"],
      ["--days <n>", "how many days (default: 1)", asNumber],
      ["--level <levels>", "a puzzle of each, every day (default: easy,medium,hard)"],
      ["--week <levels...>", "seven levels, Monday first, for one puzzle a day"],
      ["--seed <text>", "for puzzles of your own (default: daily, the same for everyone)"],
      ...KIND_FLAGS,
    ],
    [LAYING_OUT]: [
      ["--previous", "the day before's solution with each puzzle"],
      ...LAYOUT_FLAGS.filter(([spelling]) => !spelling.startsWith("--order")),
    ],
    [OTHER_FORMATS]: IMAGE_AND_DATA_FLAGS,
  },
  examples: [
    ["daily --date 2027-03-01 --days 31 -o march.pdf", "An easy, a medium and a hard for each day of March"],
    [
      "daily --date 2027-03-01 --days 7 --week easy,easy,medium,medium,hard,hard,expert --previous --format svg --width 85mm -o week",
      "A newspaper's week, as files named by date",
    ],
  ],
  async run(flags, _, terminal) {
    await reportDelivery(
      await makeDaily({ ...flags, onProgress: terminal.onProgress }),
      flags.dryRun,
      terminal,
    );
    return EXIT.done;
  },
};
