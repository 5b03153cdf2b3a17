import { serveCalls } from "../runtime/thread.ts";
import { localCompiler } from "./compiler.ts";
import { localModels } from "./models.ts";

serveCalls(localCompiler(localModels()));
