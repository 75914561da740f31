// CPU time a puzzle, ours beside the nearest counterpart of other generators. Each side is one whole process on
// one thread, with a count that keeps it busy for some seconds.
import { join } from "node:path";
import { heading, inScratchFolder, isInstalled, middleOf, ours, peer, row, verdict } from "./measure.ts";

interface Race {
  readonly flags: string;
  readonly count: number;
  readonly program: string;
  readonly setting: string;
  readonly peerCount: number;
  /** How many times as fast we mean to be. */
  readonly target: number;
}

function race(flags: string, count: number, rival: string, peerCount: number, target: number): Race {
  const [program, setting = ""] = rival.split(" ");
  return { flags, count, program, setting, peerCount, target };
}

const RACES = [
  race("--level medium", 50_000, "sgt-solo 3x3r2db", 5_000, 5),
  race("--level hard", 3_000, "sgt-solo 3x3r2di", 400, 4),
  race("--level expert", 2_000, "sgt-solo 3x3r2de", 200, 8),
  race("--level extreme", 1_000, "sgt-solo 3x3r2du", 60, 15),
  race("--size 16 --level medium", 3_000, "sgt-solo 4x4r2db", 200, 7),
  race("--variant jigsaw --level medium", 4_000, "sgt-solo 9jr2db", 300, 7),
  race("--variant killer --level hard", 1_000, "sgt-solo 3x3kdi", 200, 2),
  race("--variant calcudoku --size 6 --level hard", 5_000, "sgt-keen 6dh", 2_500, 1.5),
  race("--variant calcudoku --size 9 --level expert", 500, "sgt-keen 9dx", 30, 3),
  race("--variant futoshiki --size 7 --level hard", 2_000, "sgt-unequal 7dk", 400, 2),
  race("--level any", 500, "qqwing", 1_000, 1),
];

function report(task: string, ourMs: number, rival: string, peerMs: number, target: number): void {
  row(task, ourMs, `\`${rival}\``, peerMs, peerMs / ourMs, target, verdict(peerMs / ourMs >= target));
}

heading("Ours", "ms", "Beside", "ms", "Times as fast", "Target", "");
for (const { flags, count, program, setting, peerCount, target } of RACES) {
  if (!isInstalled(program)) {
    console.log(`Skipped ${flags}: ${program} is not installed.`);
    continue;
  }
  const ourMs = ours(`generate ${flags} --count ${count} --seed bench --jobs 1`).cpuMs / count;
  const peerMs =
    peer(`${program} --generate ${peerCount} ${setting ? `'${setting}#1'` : "--one-line"}`) / peerCount;
  report(`\`${flags}\``, ourMs, `${program} ${setting}`.trim(), peerMs, target);
}

if (isInstalled("sgt-solo") && isInstalled("ps2pdf")) {
  const print = "sgt-solo --generate 600 --print 2x3 --with-solutions '3x3db#1' >peer.ps && ps2pdf peer.ps";
  const inTurn = (folder: string): [number, number] => [
    ours("--count 600 --per-page 6 --seed bench --jobs 1 -o", join(folder, "ours.pdf")).cpuMs,
    peer(print, folder),
  ];
  // Ours is over in a second, so one run says little.
  const [ourMs, peerMs] = middleOf(
    9,
    () => inScratchFolder(inTurn),
    ([a, b]) => b / a,
  );
  report("600 medium and key to PDF, in all", ourMs, "sgt-solo --print, ps2pdf", peerMs, 3.5);
} else {
  console.log("Skipped the PDF: sgt-solo or ps2pdf is not installed.");
}
