import { isAbsolute, join } from "node:path";

/** A path typed in a file starts from that file's folder, and may be written with either slash. */
export function pathFrom(folder: string, typed: string): string {
  return isAbsolute(typed) ? typed : join(folder, typed.trim().replaceAll("\\", "/"));
}
