import { readdir, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { formatOf } from "./formats.ts";

/** Hidden files, Word's lock files, and what macOS adds to a zip. */
const PASSED_OVER = /^(?:\.|~\$|__MACOSX$)/;

/** The documents in a folder and those below it, as sorted relative paths with forward slashes. */
export async function listDocuments(dir: string): Promise<string[]> {
  const root = await realpath(dir);
  const paths: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (PASSED_OVER.test(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else if (formatOf(path) && (entry.isFile() || (await linksToFileWithin(root, path)))) paths.push(path);
    }
  }
  return paths.sort();
}

async function linksToFileWithin(root: string, path: string): Promise<boolean> {
  const target = await realpath(join(root, path)).catch(() => "");
  return target.startsWith(root + sep) && (await stat(target)).isFile();
}
