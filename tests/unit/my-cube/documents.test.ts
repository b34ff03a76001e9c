import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import DRAFTS from "../../../src-renderer/shared/documents/drafts";
import MY_CUBE from "../../../src-renderer/shared/documents/my-cube";
import { deserialise } from "../../../src-renderer/shared/formats/stored-format";
import { after } from "../app/cubes";
import { launch, newDisk } from "../app/stand-in";

const fixture = (name) =>
  readFileSync(new URL(`../../fixtures/documents-1/${name}.json`, import.meta.url), "utf8");

function storedDisk() {
  const disk = newDisk({ camera: { zoom: 1.5 } });
  disk.documents[DRAFTS.name] = deserialise(DRAFTS, fixture("drafts")).value;
  disk.documents[MY_CUBE.name] = deserialise(MY_CUBE, fixture("my-cube")).value;
  return disk;
}

test("the documents of version 1 open where they were left, and Play's view stays as it was", async () => {
  const { app, press, run, state } = await launch({ disk: storedDisk() });
  await run("place.myCube");
  expect(state()).toBe(after("R'"));
  await press("Escape", "Mod+E");
  expect(state()).toMatch(/^UR.{6}FFDB/);
  await run("place.play");
  expect(app.camera.current.value.orbit.zoom).toBe(1.5);
});

test("a restored guide can be taken up without a restart", async () => {
  const { disk, run, send, settled, state } = await launch();
  await run("place.myCube");
  disk.documents[MY_CUBE.name] = storedDisk().documents[MY_CUBE.name];
  await send("documentRestored", MY_CUBE.name);
  await settled();
  await expect.poll(state).toBe(after("R'"));
});

test("a backup's half-followed solution is restored where there is none in hand", () => {
  const restored = storedDisk().documents[MY_CUBE.name];
  const visited = { screen: "start", pace: 10 };
  expect(MY_CUBE.merge(visited, restored)).toEqual({ ...visited, guide: restored.guide });
  const inHand = { ...restored, guide: { ...restored.guide, detour: 1 } };
  expect(MY_CUBE.merge(inHand, restored)).toEqual(inHand);
});

test.each([
  ['"made":1', '"made":3'],
  ['"R2 R"', '"R2 4R"'],
  ['"UUF', '"UFU'],
])("a guide with %s changed to %s is refused", (from, to) => {
  expect(deserialise(MY_CUBE, fixture("my-cube").replace(from, to)).ok).toBe(false);
});
