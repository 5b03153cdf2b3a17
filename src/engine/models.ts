import type { Document } from "../domain/document.ts";
import { T5 } from "../questions/t5.ts";
import { Biae, type PassageReading } from "../reading/biae.ts";
import type { Passage } from "../reading/layout.ts";
import { Tagger } from "../rules/tagger.ts";
import type { Tagged } from "../rules/tags.ts";
import { Embedder } from "../search/embedder.ts";

/** All that the models do. Arguments and results are plain data, so they can cross to a worker. */
export type Models = {
  tag(document: Document): Promise<Tagged[]>;
  generate(prompts: string[], leastChance?: number): Promise<string[]>;
  embed(texts: string[]): Promise<Float32Array[]>;
  read(passage: Passage): Promise<PassageReading>;
};

/** The models on the calling thread, each loaded when first used. */
export function localModels(): Models {
  const [tagger, t5, embedder, biae] = [lazy(Tagger), lazy(T5), lazy(Embedder), lazy(Biae)];
  return {
    tag: (document) => tagger().tag(document),
    generate: (prompts, leastChance) => t5().generate(prompts, leastChance),
    embed: (texts) => embedder().embed(texts),
    read: (passage) => biae().read(passage),
  };
}

function lazy<Model>(Kind: new () => Model): () => Model {
  let model: Model | undefined;
  return () => (model ??= new Kind());
}
