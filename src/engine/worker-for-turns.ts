import { serveCalls } from "../runtime/thread.ts";
import { localModels } from "./models.ts";

serveCalls(localModels());
