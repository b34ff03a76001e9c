import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { invertMoves } from "../../../src-renderer/core/cube/move";
import { algorithm } from "../../../src-renderer/core/cube/notation";
import { seededRandom } from "../../../src-renderer/core/cube/random";
import { findingOf, joined, standingIn } from "../../../src-renderer/core/search/optimal/findings";
import { TURNS } from "../../../src-renderer/core/search/two-phase/turns";
import PROOFS, { proofsDocument } from "../../../src-renderer/shared/documents/proofs";
import { deserialise } from "../../../src-renderer/shared/formats/stored-format";
import { after, wander } from "../short/oracle";

const fixture = readFileSync(new URL("../../fixtures/documents-1/proofs.json", import.meta.url), "utf8");
const stored = deserialise(PROOFS, fixture).value;
const [bound, proof] = stored.findings;

test("a bound that was changed in the file is damage, and no claim", () => {
  expect(standingIn(bound).atLeast).toBe(17);
  expect(deserialise(PROOFS, fixture.replace('"atLeast":17', '"atLeast":18')).flaw).toBe("damaged");
});

test("a finding counts only with a solution of its own cube that does not beat its bound", () => {
  expect(standingIn({ ...bound, state: proof.state })).toBeUndefined();
  expect(standingIn({ ...proof, atLeast: proof.atLeast + 1 })).toBeUndefined();
  expect(standingIn({ ...proof, moves: `${proof.moves} x` })).toBeUndefined();
  const short = { moves: algorithm("R U"), atLeast: 1 };
  expect(joined(3, { moves: algorithm("R U F F'"), atLeast: 4 }, short)).toEqual(short);
});

test("a backup adds its cubes, its shorter solutions and its higher bounds", () => {
  const longer = { ...bound, moves: `U U' ${bound.moves}` };
  expect(PROOFS.merge(proofsDocument([longer]), proofsDocument([{ ...bound, atLeast: 12 }, proof]))).toEqual(
    stored,
  );
});

test("quick proofs never push out a slow one", () => {
  const random = seededRandom(1);
  const quick = Array.from({ length: 150 }, () => wander(random, TURNS, 8)).map((moves) =>
    findingOf(after(3, moves), { moves: invertMoves(moves), atLeast: 8 }),
  );
  expect(proofsDocument([...quick, bound]).findings).toMatchObject([bound, ...quick.slice(0, 100)]);
});
