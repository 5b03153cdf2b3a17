import { localModels } from "../../engine/models.ts";
import { answerOf, type Prediction, Predictor, type Utterance } from "../../engine/predict.ts";
import { progressLine } from "../progress.ts";
import { Row, readRows } from "./rows.ts";

/** Predicts each row and hands it to `use`, showing progress. */
export async function predictEach<Input extends Utterance, Result>(
  rows: Input[],
  paper: boolean,
  use: (prediction: Prediction, row: Input) => Promise<Result>,
): Promise<Result[]> {
  const predictor = new Predictor(localModels());
  const show = progressLine("Answering");
  const results: Result[] = [];
  for (const row of rows) {
    results.push(await use(await (paper ? predictor.asPaper(row) : predictor.asBot(row)), row));
    show(results.length, rows.length);
  }
  return results;
}

export async function predictFile(
  file: string,
  paper: boolean,
): Promise<{ utterance_id: string | number; answer: string }[]> {
  return predictEach(await readRows(file, Row), paper, async (prediction, { utterance_id }) => ({
    utterance_id,
    answer: await answerOf(prediction),
  }));
}
