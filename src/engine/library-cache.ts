import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import writeFileAtomic from "write-file-atomic";
import type { Document } from "../domain/document.ts";
import type { Compiled } from "../domain/rule.ts";
import { modelFolder } from "../runtime/session.ts";

const UNUSED_BUILD_MS = 7 * 24 * 3600 * 1000;
const NOT_COMPILER_CODE = /^(?:cli|server|bot|storage|interview)[\\/]|\.d\.ts$/;

/** A short digest of some bytes or texts. */
export function digest(...parts: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const [index, part] of parts.entries()) hash.update(index ? "\0" : "").update(part);
  return hash.digest("hex").slice(0, 16);
}

/** Changes with the compiler's code, its dependencies or its models. Models are too large to read at each start. */
export function buildDigest(): string {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const code = filesIn(root).filter((name) => /\.[jt]s$/.test(name) && !NOT_COMPILER_CODE.test(name));
  const weights = (["tagger", "asker", "embedder"] as const).map(modelFolder).flatMap((folder) =>
    filesIn(folder).map((name) => {
      const { size, mtimeMs } = statSync(join(folder, name));
      return `${name} ${size} ${mtimeMs}`;
    }),
  );
  return digest(...[...code, "../package.json"].map((name) => readFileSync(join(root, name))), ...weights);
}

function filesIn(folder: string): string[] {
  const exists = statSync(folder, { throwIfNoEntry: false });
  return exists ? readdirSync(folder, { recursive: true, encoding: "utf8" }).sort() : [];
}

/** What one build compiled, and the text of every version served. Several processes may share the folder. */
export class LibraryCache {
  constructor(
    private readonly folder: string,
    private readonly build: string,
    private readonly onFailedWrite: (error: Error) => void,
  ) {}

  /** What `make` gave for this key before, or else what it gives now. */
  async compiled(key: string[], make: () => Promise<Compiled>): Promise<Compiled> {
    const file = join(this.folder, "compiled", this.build, `${digest(...key)}.json`);
    const cached = await readJson<Compiled>(file);
    if (cached) return cached;
    const made = await make();
    await this.write(this.documentFile(made.document.path, made.version), made.document);
    await this.write(file, made);
    return made;
  }

  document(path: string, version: string): Promise<Document | undefined> {
    return readJson(this.documentFile(path, version));
  }

  /** Removes what other builds compiled, once none of them has started for a week. */
  async prune(): Promise<void> {
    const builds = join(this.folder, "compiled");
    await mkdir(join(builds, this.build), { recursive: true, mode: 0o700 });
    await utimes(join(builds, this.build), new Date(), new Date());
    for (const name of await readdir(builds)) {
      const unused = Date.now() - (await stat(join(builds, name))).mtimeMs > UNUSED_BUILD_MS;
      if (unused) await rm(join(builds, name), { recursive: true, force: true });
    }
  }

  private documentFile(path: string, version: string): string {
    return join(this.folder, "versions", `${digest(path, version)}.json`);
  }

  /** A full disk costs the next start its time, but the rules are still served. */
  private async write(file: string, value: unknown): Promise<void> {
    try {
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await writeFileAtomic(file, JSON.stringify(value), { fsync: false });
    } catch (error) {
      this.onFailedWrite(error as Error);
    }
  }
}

/** A missing or damaged entry is a miss. */
function readJson<Value>(file: string): Promise<Value | undefined> {
  return readFile(file, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
}
