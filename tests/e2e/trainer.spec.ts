import { expect, expectUsable, test } from "./app";

test("the trainer takes an own algorithm, and times a real cube with the space bar", async ({ mofang }) => {
  const { page } = mofang;
  const click = (name) => page.getByRole("button", { name }).click();
  await mofang.menu("place.learn");
  await click(/^Algorithms/);
  await click(/^PLL H/);
  const field = page.getByLabel("Your own algorithm");
  await field.fill("M2 U M U2 M' U M2");
  await field.press("Enter");
  await expect(page.getByRole("alert").filter({ hasText: "Those moves solve PLL Ua" })).toBeVisible();
  await expectUsable(page);
  await field.fill("M2 U M2 U2 M2 U M2");
  await field.press("Enter");
  await expect(page.getByRole("button", { name: "Back to the usual one" })).toBeVisible();

  await page.getByLabel("Tick PLL H").check();
  await click("Real cube");
  await click("Drill 1 ticked");
  await expect(page.getByText(/Hold a solved 3×3 with white underneath/)).toBeVisible();
  await page.keyboard.press("Space");
  await expect(page.getByRole("timer")).not.toHaveText("0.00");
  await page.keyboard.press("j");
  await expect(page.getByRole("heading", { name: "PLL H" })).toBeVisible();
  await expectUsable(page);
  await page.keyboard.press("Escape");
  await expect(page.getByText("1 of 1 from memory.")).toBeVisible();
});
