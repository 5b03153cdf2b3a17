import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { type FolderLibrary, openLibrary } from "../engine/library.ts";
import type { LibraryOptions } from "../engine/library-options.ts";
import type { Workers } from "../engine/workers.ts";
import type { Settings } from "./settings.ts";

/** What a command wants to hear from its library, and whether that follows changes. */
export type Following = Pick<LibraryOptions, "watch" | "onProgress" | "onProblem">;

/** The library of the folder, or the one file, that PROVISO_DOCS names. It compiles in the workers. */
export function libraryOf(settings: Settings, workers: Workers, following: Following): Promise<FolderLibrary> {
  const { PROVISO_DOCS: docs, PROVISO_DATA: cacheFolder } = settings;
  const found = statSync(docs, { throwIfNoEntry: false });
  if (!found) throw new Error(`There is no ${docs}. Name your documents' folder with --docs or PROVISO_DOCS.`);
  if (found.isDirectory() && join(realPath(cacheFolder), sep).startsWith(join(realPath(docs), sep))) {
    throw new Error(`PROVISO_DATA (${cacheFolder}) is inside the documents folder. Set it to a folder outside.`);
  }
  const place = found.isDirectory() ? { folder: docs } : { folder: dirname(docs), only: basename(docs) };
  return openLibrary({ ...place, cacheFolder, models: workers.models, compiler: workers.compiler, ...following });
}

/** A path with its links followed, as far as it exists. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realPath(dirname(path)), basename(path));
}
