import type { Compiler } from "./compiler.ts";
import type { Models } from "./models.ts";

/** Something that the operator should mend. The message names the file and the cause. */
export type Problem = { path: string; message: string };

/** How far a compile has come, and the file that is next. */
export type Progress = { done: number; total: number; path?: string };

/** What a library is made from. */
export type LibraryOptions = {
  folder: string;
  /** Must be outside `folder`. */
  cacheFolder: string;
  /** Used for searching, and for compiling too unless there is a `compiler`. */
  models: Models;
  compiler?: Compiler;
  /** Follow changes to the folder until `close`. */
  watch?: boolean;
  /** Serve this one document of the folder, whatever the settings file says about its dates. */
  only?: string;
  now?: () => Date;
  onProgress?: (progress: Progress) => void;
  /** Called once for each new problem. */
  onProblem?: (problem: Problem) => void;
};
