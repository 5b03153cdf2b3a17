import { mkdir, mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { listDocuments } from "../../src/documents/folder.ts";

it("lists nested documents in order, without hidden files, lock files or links that leave the folder", async () => {
  const home = await mkdtemp(join(tmpdir(), "proviso-"));
  onTestFinished(() => rm(home, { recursive: true }));
  const docs = join(home, "docs");
  for (const path of ["z.md", "a/B.PDF", "a/~$b.docx", ".draft.md", ".git/c.md", "logo.png", "../outside.md"]) {
    await mkdir(dirname(join(docs, path)), { recursive: true });
    await writeFile(join(docs, path), "");
  }
  await symlink(join(docs, "z.md"), join(docs, "inside.md"));
  await symlink(join(home, "outside.md"), join(docs, "escape.md"));
  await symlink(join(home, "gone.md"), join(docs, "broken.md"));
  await symlink(home, join(docs, "up"));

  expect(await listDocuments(docs)).toEqual(["a/B.PDF", "inside.md", "z.md"]);
});
