import { CATALOGUE } from "../../src/variants/catalogue.ts";

/** Every variant at every level of its usual size; and a small board, a large one and a combination. */
export const EVERY_LEVEL = [
  ...CATALOGUE.flatMap(({ name, offers, defaultSize = 9 }) =>
    offers[defaultSize].map((level) => ({ variant: name, size: defaultSize, level })),
  ),
  { variant: "classic", size: 4, level: "easy" },
  { variant: "classic", size: 12, level: "hard" },
  { variant: "jigsaw+killer", size: 9, level: "hard" },
];
