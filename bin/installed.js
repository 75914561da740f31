import { existsSync, readFileSync } from "node:fs";

/** Whether the folder's node_modules holds all that its lock file asks for on this machine. */
export function isInstalled(root) {
  const read = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));
  const { packages } = read("package-lock.json");
  const has = (path) => {
    try {
      return read(`${path}/package.json`).version === packages[path].version;
    } catch {
      return false;
    }
  };
  const isForHere = ({ os = [], cpu = [] } = {}) =>
    os.includes(process.platform) && cpu.includes(process.arch);
  // On a Node that a native package does not support, npm leaves it out and still reports success.
  const hasNativePart = (path, { optionalDependencies = {} }) => {
    const parts = Object.keys(optionalDependencies)
      .flatMap((name) => [`${path}/node_modules/${name}`, `node_modules/${name}`])
      .filter((part) => isForHere(packages[part]));
    return parts.length === 0 || parts.some(has);
  };
  // npm writes this file last, so an install that was stopped has none.
  if (!existsSync(new URL("node_modules/.package-lock.json", root))) return false;
  return Object.entries(packages).every(
    ([path, entry]) =>
      path === "" || entry.optional || entry.devOptional || (has(path) && hasNativePart(path, entry)),
  );
}
