import namedColours from "color-name";
import { InputError } from "../core/errors.ts";
import { didYouMean, quoted } from "../core/prose.ts";
import { contrast, mixed, type Rgb } from "../draw/colour.ts";
import type { CoverRecipe } from "./cover-keys.ts";

/** A cover's colours. Each kind of type has enough contrast with everything that it is set on. */
export interface Palette {
  readonly background: Rgb;
  /** The background's pattern, and the shadows on it. */
  readonly tile: Rgb;
  readonly shadow: Rgb;
  readonly accent: Rgb;
  /** Type on the background: ordinary, and large type that is picked out. */
  readonly ink: Rgb;
  readonly highlight: Rgb;
  readonly onAccent: Rgb;
  /** A grid's rules and digits, and the deepest tint behind them. */
  readonly gridInk: Rgb;
  readonly gridTint: Rgb;
  readonly warnings: readonly string[];
}

export const WHITE: Rgb = [1, 1, 1];
const BLACK: Rgb = [0, 0, 0];

/** WCAG's least ratios. Black or white reaches the first on any colour. */
const FOR_TEXT = 4.5;
const FOR_DISPLAY = 3;
const FOR_GRID = 11;

const USUAL = { background: "#12355b", accent: "#ffc233" };
const STEPS = 50;

export function paletteOf(cover: CoverRecipe): Palette {
  const background = colourOf(cover, "background") ?? parsed(USUAL.background, "background");
  const accent = colourOf(cover, "accent") ?? accentFor(background);
  const gridInk = legible(background, WHITE, FOR_GRID);
  const inkOn = (ground: Rgb): Rgb =>
    contrast(WHITE, ground) >= FOR_TEXT ? WHITE : legible(gridInk, ground, FOR_TEXT);
  const asked = colourOf(cover, "ink");
  const ink = asked ? legible(asked, background, FOR_TEXT) : inkOn(background);
  const highlight = contrast(accent, background) >= FOR_DISPLAY ? accent : ink;
  const tile = [mixed(background, ink, 0.07), mixed(background, poleAgainst(ink), 0.14)].find(
    (each) => contrast(ink, each) >= FOR_TEXT && contrast(highlight, each) >= FOR_DISPLAY,
  );
  return {
    background,
    tile: tile ?? background,
    shadow: mixed(background, BLACK, 0.3),
    accent,
    ink,
    highlight,
    onAccent: inkOn(accent),
    gridInk,
    gridTint: legible(accent, gridInk, 6),
    warnings:
      asked && contrast(asked, background) < FOR_TEXT
        ? ["The cover's ink would be hard to read on its background, so it was changed until it is not."]
        : [],
  };
}

function accentFor(background: Rgb): Rgb {
  const [gold, navy] = [USUAL.accent, USUAL.background].map((hex) => parsed(hex, "accent"));
  return contrast(gold, background) >= FOR_DISPLAY ? gold : navy;
}

/** The colour, made just so much lighter or darker that it stands out from the ground. */
function legible(colour: Rgb, ground: Rgb, ratio: number): Rgb {
  const pole = poleAgainst(ground);
  for (let step = 0; step < STEPS; step++) {
    const tried = mixed(colour, pole, step / STEPS);
    if (contrast(tried, ground) >= ratio) return tried;
  }
  return pole;
}

function poleAgainst(ground: Rgb): Rgb {
  return contrast(WHITE, ground) > contrast(BLACK, ground) ? WHITE : BLACK;
}

function colourOf(cover: CoverRecipe, key: "background" | "accent" | "ink"): Rgb | undefined {
  const typed = cover[key];
  if (typed !== undefined) return parsed(typed, key);
  if (!(key in cover)) return undefined;
  throw new InputError(`The ${key} has no colour. Without quotes, # starts a note: write "#12355b".`, key);
}

function parsed(typed: string, key: string): Rgb {
  const word = typed.toLowerCase().replace(/[\s-]/g, "");
  const hex = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(word)?.[1];
  const bytes = hex
    ? Buffer.from(hex.length === 3 ? hex.replace(/./g, "$&$&") : hex, "hex")
    : Object.entries(namedColours).find(([name]) => name === word)?.[1];
  if (bytes) return [bytes[0] / 255, bytes[1] / 255, bytes[2] / 255];
  const advice = didYouMean(word, Object.keys(namedColours));
  throw new InputError(
    `${quoted(typed)} is not a colour.${advice} Give a CSS name, or hex digits such as "#12355b".`,
    key,
  );
}
