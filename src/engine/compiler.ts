import { readDocument } from "../documents/read.ts";
import type { Compiled } from "../domain/rule.ts";
import { compileDocument, withVectors } from "./compile.ts";
import type { Models } from "./models.ts";

/** All the slow work of a library. Arguments and results are plain data, so it can run in a worker. */
export type Compiler = {
  compile(bytes: Uint8Array, path: string, version: string): Promise<Compiled>;
  withVectors(compiled: Compiled): Promise<Compiled>;
};

/** A compiler on the calling thread. */
export function localCompiler(models: Models): Compiler {
  return {
    compile: async (bytes, path, version) => compileDocument(await readDocument(bytes, path), version, models),
    withVectors: (compiled) => withVectors(compiled, models),
  };
}
