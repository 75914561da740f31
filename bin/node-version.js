// Runs before anything that needs a recent Node, so it keeps to syntax that an old one can read.

/** Ends the process with a plain sentence, unless this is Node 20.19 or later in 20, or `firstOf22` or later. */
export function requireNode(firstOf22) {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= firstOf22) || (major === 20 && minor >= 19)) return;
  console.error(
    `sudoku-pack needs Node.js 22.12 or later, or a 20 from 20.19 on, and this is ${process.versions.node}. ` +
      "Install the current one from https://nodejs.org, and run this again.",
  );
  process.exit(1);
}
