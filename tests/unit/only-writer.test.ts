import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { becomeOnlyWriter } from "../../src-main/launch/only-writer";
import { dataFolder } from "./storage/folder";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A profile and a runtime folder of the test's own, and what the profile's writer has been told. */
function machine() {
  const { at } = dataFolder();
  vi.stubEnv("XDG_RUNTIME_DIR", at());
  const heard = [];
  const launch = (message, profile = "profile") =>
    becomeOnlyWriter(at(profile), message, (each) => heard.push(each));
  return { at, heard, launch, sockets: at(`mofang-${process.getuid()}`) };
}

describe.skipIf(process.platform === "win32")("the writer's socket", () => {
  test("takes a later launch's file, in a folder that only the user can enter", async () => {
    const { heard, launch, sockets } = machine();
    expect([await launch("first"), await launch("second"), await launch("third", "other")]).toEqual([
      true,
      false,
      true,
    ]);
    expect(heard).toEqual(["second"]);
    expect(fs.statSync(sockets).mode & 0o777).toBe(0o700);
  });

  test("is taken over from a game that was killed", async () => {
    const { launch, sockets } = machine();
    await launch("first");
    const socket = `${sockets}/${fs.readdirSync(sockets)[0]}`;
    fs.rmSync(socket);
    const killed = `require("net").createServer().listen(process.argv[1], () => process.kill(process.pid, 9))`;
    spawnSync(process.execPath, ["-e", killed, socket]);
    expect(fs.statSync(socket).isSocket()).toBe(true);
    expect(await launch("second")).toBe(true);
  });

  const EXPOSURES = {
    "is open to others": ({ sockets }) => fs.chmodSync(sockets, 0o777),
    "is a link": ({ at, sockets }) => {
      fs.renameSync(sockets, at("elsewhere"));
      fs.symlinkSync(at("elsewhere"), sockets);
    },
    "is another user's": ({ at, sockets }) => {
      const other = process.getuid() + 1;
      fs.renameSync(sockets, at(`mofang-${other}`));
      vi.spyOn(process, "getuid").mockReturnValue(other);
    },
  };
  test.each(Object.keys(EXPOSURES))("is neither told nor obeyed if its folder %s", async (exposure) => {
    const own = machine();
    await own.launch("first");
    EXPOSURES[exposure](own);
    expect([await own.launch("secret"), own.heard]).toEqual([undefined, []]);
  });
});
