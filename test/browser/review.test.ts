import { expect } from "vitest";
import { reviewScheme } from "../server/review-folder.ts";
import { browserTest, PHONE, violations, visit } from "./browser.ts";

browserTest("an officer corrects the doubtful rule, tries it, approves it and adds another", async () => {
  const { url, served } = await reviewScheme();
  const { page, problems } = await visit(url.href);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).first().click();
  const shows = (selector: string, text: string) => page.locator(selector, { hasText: text }).waitFor();

  await shows("#rule-title", "Warmth Payment");
  await shows("mark", "66 or over");
  await shows("#document", "<img src=x onerror=alert(1)>");

  await page.getByLabel("Question 1").fill("Do you live in Northfield?");
  await page.getByLabel("Tick condition 2").check();
  await page.getByLabel("Tick condition 3").check();
  await press("Group the ticked");
  await page.keyboard.press("ArrowDown");
  await page.getByLabel("Number").selectOption("2");
  await page.getByLabel("Remove condition 3").click();
  await page.getByLabel("Answer that meets condition 1").selectOption("no");
  for (let step = 0; step < 4; step++) await press("Undo");

  await page
    .getByText("Carers may be")
    .first()
    .dblclick({ position: { x: 10, y: 8 } });
  await press("Add a condition");
  await page.keyboard.type("Are you a carer?");
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await shows("mark", "Carers");

  for (const [question, answer] of [
    ["Northfield", "Yes"],
    ["66", "No"],
    ["child", "Not sure"],
    ["carer", "Yes"],
  ] as const) {
    await shows(".asking", question);
    await press(answer);
  }
  await shows(".verdict", "You qualify for the Warmth Payment");
  expect(await violations(page)).toEqual([]);
  await page.getByLabel("When they do not").fill("It is not for you");
  await press("Approve");
  await shows("#progress", "1 of 2 approved");
  await shows("#status", "Approved");

  await page.setViewportSize(PHONE);
  await press("Add a rule to this document");
  await page.getByLabel("Start from a sentence").selectOption("Call us to hear more.");
  await page.getByLabel("Its title").fill("Advice");
  await press("Done");
  await shows("#rule-title", "Advice");
  await press("Add a condition");
  await page.getByLabel("The document’s words").fill("Call us");
  await page.getByLabel("The yes/no question").fill("Have you called?");
  await press("Done");
  await shows(".asking", "Have you called?");
  await press("Save as draft");
  await shows("#status", "Draft");

  expect(await served()).toMatchObject([
    { reviewed: false },
    {
      reviewed: true,
      doubts: [],
      outcome: { no: "It is not for you" },
      logic: { all: [{ question: "Do you live in Northfield?" }, { any: [{}, {}, { quote: "Carers" }] }] },
    },
    { title: "Advice", reviewed: false, logic: { quote: "Call us" } },
  ]);
  expect([...problems, ...(await violations(page))]).toEqual([]);
});
