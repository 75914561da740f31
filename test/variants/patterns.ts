// For each variant's rung: a position where it must fire, and a near miss where it must not.
// Positions are in the notation of `pencilled`, on a 9×9 unless stated.

export interface Pattern {
  readonly technique: string;
  readonly variant: string;
  readonly size?: number;
  readonly clues?: object;
  readonly notes: string;
  readonly effect: string;
  readonly form?: string;
  /** The notes of a position, under the same clues, where the rung has nothing to say. */
  readonly miss: string;
}

const squares = (names: string): string[] => names.split(" ");
const cage = (total: number, names: string, op?: string) => ({
  cells: squares(names),
  total,
  ...(op && { op }),
});

/** Boxes, but for r3c1 and r4c3, which have changed regions. */
const ONE_TRADE = [
  ...["AAABBBCCC", "AAABBBCCC", "DAABBBCCC"],
  ...["DDAEEEFFF", "DDDEEEFFF", "DDDEEEFFF"],
  ...["GGGHHHIII", "GGGHHHIII", "GGGHHHIII"],
].join("");

const thermo = { variant: "thermo", clues: { thermos: [squares("r1c1 r1c2 r1c3")] } };
const arrow = { variant: "arrow", clues: { arrows: [squares("r1c1 r1c2 r1c3")] } };
const sign = { variant: "greater-than", clues: { signs: [squares("r1c1 r1c2")] } };
const dots = (clues) => ({ variant: "kropki", clues: { allDotsGiven: false, ...clues } });
const oddEven = { variant: "odd-even", clues: { odd: ["r1c1"], even: ["r5c5"] } };
const killer = (...cages) => ({ variant: "killer", clues: { cages } });
const calcudoku = (...cages) => ({ variant: "calcudoku", size: 4, clues: { cages } });

const LAYOUTS: Pattern[] = [
  {
    technique: "leftovers",
    variant: "jigsaw",
    clues: { regions: ONE_TRADE },
    notes: "r3c1=12",
    effect: "r4c3-3456789",
    miss: "r3c2=12",
  },
  {
    technique: "diagonal-crossing",
    variant: "diagonal",
    notes: "5 in diagonal 1 at r2c2 r7c7, r2c8-5, r7c3-5",
    effect: "r2c7-5 r7c2-5",
    miss: "5 in diagonal 1 at r1c1 r4c4 r7c7",
  },
  {
    technique: "hidden-window",
    variant: "windoku",
    notes: "r1c1:5",
    effect: "r5c5-5 r5c9-5 r9c5-5 r9c9-5",
    form: "corners",
    miss: "r2c2:5",
  },
  {
    technique: "hidden-window",
    variant: "windoku",
    notes: "r2c1-7, r2c5-7, r2c9-7, r3c1-7, r3c9-7, r4c1-7, r4c5-7, r4c9-7",
    effect: "r3c5:7",
    form: "rows-single",
    miss: "r2c1-7, r2c5-7, r2c9-7, r3c1-7, r3c9-7, r4c1-7, r4c5-7",
  },
  {
    technique: "knight-fork",
    variant: "anti-knight",
    notes: "5 in row 1 at r1c3 r1c7",
    effect: "r2c5-5",
    miss: "5 in row 1 at r1c1 r1c5 r1c9",
  },
];

const PATHS: Pattern[] = [
  {
    technique: "thermo-room",
    ...thermo,
    notes: "r1c2:4",
    effect: "r1c1-56789 r1c3-123",
    miss: "r1c1=1234567, r1c2=2345678, r1c3=3456789",
  },
  {
    technique: "thermo-rise",
    ...thermo,
    notes: "r1c1=45, r1c2=3567, r1c3=789",
    effect: "r1c2-3",
    form: "larger",
    miss: "r1c1=25, r1c2=3567, r1c3=789",
  },
  {
    technique: "thermo-anchor",
    variant: "thermo",
    clues: { thermos: [squares("r1c1 r2c2 r2c3 r3c4")] },
    notes: "r1c1=1256, r2c2=2457, r2c3=3578, r3c4=4689, 5 in row 2 at r2c2 r2c3",
    effect: "r1c1-56 r2c2-7 r2c3-3 r3c4-4",
    miss: "r1c1=1256, r2c2=2457, r2c3=3578, r3c4=4689, 5 in row 2 at r2c2 r2c3 r2c9",
  },
  {
    technique: "arrow-last-square",
    ...arrow,
    notes: "r1c1:9, r1c2:4",
    effect: "r1c3:5",
    form: "shaft",
    miss: "r1c1:9",
  },
  {
    technique: "arrow-last-square",
    ...arrow,
    notes: "r1c2:2, r1c3:4",
    effect: "r1c1:6",
    form: "circle",
    miss: "r1c2:2",
  },
  {
    technique: "arrow-room",
    ...arrow,
    notes: "r1c2:4",
    effect: "r1c1-123",
    form: "circle",
    miss: "r1c2:4, r1c1=56789, r1c3=1235",
  },
  {
    technique: "arrow-room",
    ...arrow,
    notes: "r1c1:5",
    effect: "r1c2-6789 r1c3-6789",
    form: "shaft",
    miss: "r1c1:5, r1c2=1234, r1c3=1234",
  },
  {
    technique: "arrow-sums",
    ...arrow,
    notes: "r1c1:4, r1c2=123, r1c3=123",
    effect: "r1c2-2 r1c3-2",
    miss: "r1c1=45, r1c2=123, r1c3=123",
  },
  {
    // 2 and 2 make 4 where no house objects.
    technique: "arrow-sums",
    variant: "arrow",
    clues: { arrows: [squares("r3c2 r3c3 r4c4")] },
    notes: "r3c2:4, r3c3=12, r4c4=123",
    effect: "r4c4-1",
    miss: "r3c2:4, r3c3=123, r4c4=123",
  },
  {
    technique: "arrow-must-hold",
    variant: "arrow",
    clues: { arrows: [squares("r1c2 r1c3 r1c4")] },
    notes: "r1c2=34",
    effect: "r1c1-1 r1c5-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1",
    miss: "r1c2=346",
  },
];

const NEIGHBOURS: Pattern[] = [
  {
    technique: "sign-beside-digit",
    ...sign,
    notes: "r1c1:4",
    effect: "r1c2-56789",
    form: "smaller",
    miss: "r1c1=34",
  },
  {
    technique: "sign-between",
    ...sign,
    notes: "r1c1=2589, r1c2=34",
    effect: "r1c1-2",
    form: "larger",
    miss: "r1c1=2589, r1c2=14",
  },
  {
    technique: "sign-count",
    variant: "greater-than",
    clues: { signs: [squares("r1c2 r1c1"), squares("r1c2 r1c3")] },
    notes: "r1c1=145, r1c3=145, r1c2=369",
    effect: "r1c2-3",
    form: "larger",
    miss: "r1c1=145, r1c3=245, r1c2=369",
  },
  {
    technique: "dot-beside-digit",
    ...dots({ black: [squares("r1c1 r1c2")] }),
    notes: "r1c1:4",
    effect: "r1c2-135679",
    form: "black",
    miss: "r1c1=48",
  },
  {
    // No proof may rely on 1 beside 2 showing black.
    technique: "dot-beside-digit",
    ...dots({ white: [squares("r1c1 r1c2")] }),
    notes: "r1c1:2",
    effect: "r1c2-456789",
    form: "white",
    miss: "r1c1:2, r1c2=13",
  },
  {
    technique: "dot-beside-digit",
    ...dots({ white: [], allDotsGiven: true }),
    notes: "r1c1:4, r2c1=19",
    effect: "r1c2-2358",
    form: "none",
    miss: "r1c1:4, r2c1=19, r1c2=1679",
  },
  {
    technique: "dot-between",
    ...dots({ black: [squares("r1c1 r1c2")] }),
    notes: "r1c1=23, r1c2=1468",
    effect: "r1c2-8",
    form: "black",
    miss: "r1c1=234, r1c2=1468",
  },
  {
    technique: "dot-run",
    ...dots({ black: [squares("r1c1 r1c2"), squares("r1c2 r1c3")] }),
    notes: "r1c1=1248, r1c2=1248, r1c3=1248",
    effect: "r1c2-18",
    miss: "r1c1=1248, r1c2=24, r1c3=1248",
  },
  {
    technique: "dot-must-hold",
    ...dots({ black: [squares("r1c3 r1c4")] }),
    notes: "r1c3=124, r1c4=124",
    effect: "r1c1-2 r1c2-2 r1c5-2 r1c6-2 r1c7-2 r1c8-2 r1c9-2",
    miss: "r1c3=1248, r1c4=124",
  },
  {
    technique: "parity-mark",
    ...oddEven,
    notes: "r1c1=139",
    effect: "r5c5-13579",
    form: "even",
    miss: "r1c1=139, r5c5=28",
  },
  {
    technique: "parity-count",
    ...oddEven,
    notes: "r1c1=13579, r1c2=13579, r1c3=13579, r1c4=13579, r1c5:9",
    effect: "r1c6-1357 r1c7-1357 r1c8-1357 r1c9-1357",
    form: "odd",
    miss: "r1c1=13579, r1c2=13579, r1c3=13579, r1c5:9",
  },
];

/** The first seven squares of row 1, which leave 17 for the last two. */
const SEVEN_SQUARES = [cage(10, "r1c1 r1c2 r1c3 r1c4"), cage(18, "r1c5 r1c6 r1c7")];

const KILLER: Pattern[] = [
  {
    technique: "cage-last-square",
    ...killer(cage(12, "r1c1 r1c2 r1c3")),
    notes: "r1c1:2, r1c2:3",
    effect: "r1c3:7",
    miss: "r1c1:2",
  },
  {
    technique: "cage-sets",
    ...killer(cage(4, "r1c1 r1c2")),
    notes: "",
    effect: "r1c1-2456789 r1c2-2456789",
    miss: "r1c1=13, r1c2=13",
  },
  {
    // The ends share no house, so only the cage forbids a second 4.
    technique: "cage-sets",
    ...killer(cage(12, "r3c3 r3c4 r4c4")),
    notes: "r3c3:4, r3c4=1357, r4c4=13457",
    effect: "r4c4-4",
    miss: "r3c3:4, r3c4=1357, r4c4=1357",
  },
  {
    technique: "cage-must-hold",
    ...killer(cage(9, "r1c2 r1c3 r1c4")),
    notes: "r1c2-4, r1c3-4, r1c4-4",
    effect: "r1c1-1 r1c5-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1",
    miss: "r1c2-4, r1c3-4",
  },
  {
    technique: "innie-outie",
    ...killer(...SEVEN_SQUARES),
    notes: "r1c8:8",
    effect: "r1c9:9",
    form: "innie",
    miss: "r1c8=89",
  },
  {
    technique: "innie-outie",
    ...killer(...SEVEN_SQUARES, cage(22, "r1c8 r1c9 r2c9 r3c9")),
    notes: "r3c9:2",
    effect: "r2c9:3",
    form: "outie",
    miss: "r3c9=23",
  },
  {
    technique: "innie-outie-span",
    ...killer(
      cage(20, "r1c1 r1c2 r2c1 r2c2"),
      cage(20, "r1c3 r1c4 r2c3 r2c4"),
      cage(20, "r1c5 r1c6 r2c5 r2c6"),
      cage(20, "r1c7 r1c8 r2c7 r2c8"),
    ),
    notes: "r1c9:3",
    effect: "r2c9:7",
    form: "innie",
    miss: "r1c9=37",
  },
  {
    technique: "innie-outie-group",
    ...killer(...SEVEN_SQUARES),
    notes: "",
    effect: "r1c8-1234567 r1c9-1234567",
    form: "innie",
    miss: "r1c8=89, r1c9=89",
  },
];

const CALCUDOKU: Pattern[] = [
  {
    technique: "free-square",
    ...calcudoku(cage(3, "r2c2", "=")),
    notes: "",
    effect: "r2c2:3",
    form: "cage",
    miss: "r2c2:3",
  },
  {
    // A naked single is not free: it is the third rung.
    technique: "free-square",
    ...calcudoku(),
    notes: "r1c1:1, r1c2:2, r1c3:4",
    effect: "r1c4:3",
    form: "line",
    miss: "r1c1:1, r1c2:2, r2c4:4",
  },
  {
    technique: "cage-combinations",
    ...calcudoku(cage(2, "r1c1 r1c2", "/")),
    notes: "",
    effect: "r1c1-3 r1c2-3",
    miss: "r1c1-3, r1c2-3",
  },
  {
    // Round a corner, a digit may repeat.
    technique: "cage-combinations",
    ...calcudoku(cage(9, "r1c1 r1c2 r2c2", "*")),
    notes: "",
    effect: "r1c1:3 r1c2:1 r2c2:3",
    form: "agree",
    miss: "r1c1:3, r1c2:1, r2c2:3",
  },
  {
    technique: "line-total",
    ...calcudoku(cage(3, "r1c1 r1c2", "+"), cage(1, "r1c3 r1c4", "-")),
    notes: "",
    effect: "r1c3-12 r1c4-12",
    miss: "r1c3=34, r1c4=34",
  },
  {
    technique: "cage-claims",
    ...calcudoku(cage(1, "r1c1 r1c2", "-")),
    notes: "r1c1-4, r1c2-4",
    effect: "r1c3-2 r1c4-2",
    miss: "r1c1-4",
  },
  {
    technique: "line-needs",
    ...calcudoku(cage(1, "r1c1 r1c2", "-"), cage(1, "r1c3 r1c4", "-")),
    notes: "r1c3-4, r1c4-4",
    effect: "r1c1-12 r1c2-12",
    miss: "r1c3-4",
  },
];

export const PATTERNS: readonly Pattern[] = [...LAYOUTS, ...PATHS, ...NEIGHBOURS, ...KILLER, ...CALCUDOKU];
