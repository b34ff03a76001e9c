import { expect, test } from "./app";

test("the page has no Node, only the narrow bridge", async ({ mofang: { page, app } }) => {
  expect(
    await page.evaluate(() => [typeof require, typeof process, Object.keys(window.mofang).sort()]),
  ).toEqual(["undefined", "undefined", ["listen", "openDropped", "request"]]);
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false });
});
