// Weighs each possible slip by how well its cube matches the stickers that the player has shown.
import { UNPAINTED } from "../cube/diagnosis/scheme";
import { FACES, type Face } from "../cube/face";
import { regrips } from "../cube/hold";
import { invertMoves, type Move } from "../cube/move";
import { applyMoves, type State, sizeOf } from "../cube/state";
import type { Candidate } from "./slips";

/** Stickers seen in one grip of the cube. */
export interface Sighting {
  /** A state with "?" for what was not seen. */
  readonly stickers: string;
  /** The cube is probably still held as it was for the last move. A face shown to a camera is not. */
  readonly asHeld: boolean;
}

export interface Finding extends Candidate {
  /** The rotations from `state` to the grip in which it was seen. */
  readonly regrip: readonly Move[];
  /** The chance that the player has this cube, from 0 to 1. */
  readonly chance: number;
}

/** A finding this likely is put to the player. Below that, another face is asked for. */
const SETTLED = 0.95;
/** The odds that a sticker was entered wrongly, and that the cube was regripped in one particular way. */
const MISREAD = 0.002;
const REGRIPPED = 0.02;
/** One misread sticker is allowed for in this many. */
const STICKERS_PER_MISREAD = 12;
const MOST_MISREAD = 3;
/** Several slips leave a cube that is not among the candidates, and matches each sticker only by chance. */
const SEVERAL_SLIPS = 100;
const CHANCE_MATCH = 1 / 5;

/** A sighting, as it lies on a cube that was regripped so. */
interface Placing {
  readonly regrip: readonly Move[];
  readonly odds: number;
  readonly stickers: string;
  readonly seen: readonly number[];
}

function placingsOf({ stickers, asHeld }: Sighting): Placing[] {
  return regrips(sizeOf(stickers)).map(({ rotations }) => {
    const placed = applyMoves(stickers, invertMoves(rotations));
    return {
      regrip: rotations,
      odds: asHeld && rotations.length > 0 ? REGRIPPED : 1,
      stickers: placed,
      seen: [...placed].flatMap((letter, facelet) => (letter === UNPAINTED ? [] : facelet)),
    };
  });
}

/** Gives up counting above `most`. */
function countMisread(state: State, { stickers, seen }: Placing, most: number): number {
  let count = 0;
  for (const facelet of seen) if (state[facelet] !== stickers[facelet] && ++count > most) break;
  return count;
}

function weigh(candidate: Candidate, sightings: readonly Placing[][], allowed: number): Finding | undefined {
  let left = allowed;
  let chance = candidate.weight;
  let regrip: readonly Move[] = [];
  for (const placings of sightings) {
    let best: { placing: Placing; misread: number; odds: number } | undefined;
    for (const placing of placings) {
      const misread = countMisread(candidate.state, placing, left);
      const odds = misread > left ? 0 : placing.odds * MISREAD ** misread;
      if (odds > (best?.odds ?? 0)) best = { placing, misread, odds };
    }
    if (!best) return undefined;
    left -= best.misread;
    chance *= best.odds;
    if (best.placing.odds === REGRIPPED) regrip = best.placing.regrip;
  }
  return { ...candidate, regrip, chance };
}

/** The same text for one cube, however it is held. */
export function cubeKey(state: State): string {
  return regrips(sizeOf(state))
    .map(({ rotations }) => applyMoves(state, rotations))
    .sort()[0];
}

/** The cubes that fit, likeliest first. Of the slips that leave the same cube, the likeliest speaks for all. */
export function findSlips(candidates: readonly Candidate[], sightings: readonly Sighting[]): Finding[] {
  const placings = sightings.map(placingsOf);
  const seen = placings.reduce((count, [first]) => count + first.seen.length, 0);
  const allowed = Math.min(MOST_MISREAD, Math.floor(seen / STICKERS_PER_MISREAD));
  const fitting = candidates
    .flatMap((candidate) => weigh(candidate, placings, allowed) ?? [])
    .sort((a, b) => b.chance - a.chance);
  const total = fitting.reduce((sum, { chance }) => sum + chance, SEVERAL_SLIPS * CHANCE_MATCH ** seen);
  const byCube = new Map<string, Finding>();
  for (const finding of fitting) {
    const key = cubeKey(finding.state);
    const first = byCube.get(key);
    byCube.set(key, { ...(first ?? finding), chance: (first?.chance ?? 0) + finding.chance / total });
  }
  return [...byCube.values()].sort((a, b) => b.chance - a.chance);
}

export function isSettled(findings: readonly Finding[]): boolean {
  return findings.length > 0 && findings[0].chance >= SETTLED;
}

/** The cube in the grip in which it was seen. */
export function heldState({ state, regrip }: Finding): State {
  return applyMoves(state, regrip);
}

export function stickersOn(state: string, face: Face): string {
  const area = state.length / 6;
  return state.slice(FACES.indexOf(face) * area, (FACES.indexOf(face) + 1) * area);
}

/** Which of these faces best tells the findings apart. The earlier wins a tie. */
export function mostTellingFace(findings: readonly Finding[], faces: readonly Face[]): Face | undefined {
  const held = findings.map(heldState);
  const chanceOfSettling = (face: Face): number => {
    const looks = held.map((state) => stickersOn(state, face));
    return findings.reduce(
      (sum, { chance }, at) => (looks.indexOf(looks[at]) === at ? sum + chance : sum),
      0,
    );
  };
  return faces.toSorted((a, b) => chanceOfSettling(b) - chanceOfSettling(a)).at(0);
}
