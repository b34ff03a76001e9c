// Weighs each possible slip by how well its cube matches the stickers that the player has shown.
import { UNPAINTED } from "../cube/diagnosis/scheme";
import { FACES, type Face, mapFaces } from "../cube/face";
import { regrips } from "../cube/hold";
import type { Move } from "../cube/move";
import { applyMoves, type State, sizeOf } from "../cube/state";
import type { FaceReading } from "../scan/lone-face";
import { type Candidate, candidatesFor, type Followed } from "./slips";
import { type Pattern, pairsFitting } from "./two-slips";

/** What the player has shown of their cube. */
export interface Shown {
  /** A state with "?" for what was not painted. The cube is probably still held as it was for the last move. */
  readonly painted?: string;
  /** The readings of each face that a camera saw. It may be any face, any way round. */
  readonly filmed?: readonly (readonly FaceReading[])[];
}

export interface Finding extends Candidate {
  /** The rotations from `state` to the grip in which it was seen. */
  readonly regrip: readonly Move[];
  /** The chance that the player has this cube, from 0 to 1. */
  readonly chance: number;
  /** How many of the stickers would have been entered or read wrongly. */
  readonly misread: number;
}

/** A finding this likely is put to the player. Below that, another face is asked for. */
const SETTLED = 0.95;
/** The odds that a sticker was entered wrongly, and that the cube was regripped in one particular way. */
const MISREAD = 0.002;
const REGRIPPED = 0.02;
/** One misread sticker is allowed for in this many. */
const STICKERS_PER_MISREAD = 12;
const MOST_MISREAD = 3;
/** More slips leave a cube that is not among the candidates, and matches each sticker only by chance. */
const SEVERAL_SLIPS = 100;
const CHANCE_MATCH = 1 / 5;

/** Where the stickers that were seen lie on a cube that was regripped so. */
interface Placing {
  readonly regrip: readonly Move[];
  readonly odds: number;
  readonly facelets: readonly number[];
}

/** Stickers seen in one grip of the cube. */
interface Sighting {
  readonly placings: readonly Placing[];
  readonly readings: readonly FaceReading[];
  /** Allows whatever any reading does, so that most placings are ruled out at once. */
  readonly loosest: FaceReading;
}

function sightingOf(
  size: number,
  seen: readonly number[],
  readings: readonly FaceReading[],
  regripped: number,
): Sighting {
  const numbered = String.fromCharCode(...Array(6 * size * size).keys());
  const placings = regrips(size).map(({ rotations }) => {
    const held = applyMoves(numbered, rotations);
    const facelets = seen.map((facelet) => held.charCodeAt(facelet));
    return { regrip: rotations, odds: rotations.length > 0 ? regripped : 1, facelets };
  });
  const stickers = seen.map((_, at) =>
    mapFaces((letter) => Math.max(...readings.map((reading) => reading.stickers[at][letter]))),
  );
  return { placings, readings, loosest: { odds: 1, stickers } };
}

function sightingsOf(size: number, { painted = "", filmed = [] }: Shown): Sighting[] {
  const seen = [...painted].flatMap((letter, facelet) => (letter === UNPAINTED ? [] : facelet));
  const stickers = seen.map((facelet) => mapFaces((letter) => Number(letter === painted[facelet])));
  const oneFace = [...Array(size * size).keys()];
  return [
    ...(seen.length > 0 ? [sightingOf(size, seen, [{ odds: 1, stickers }], REGRIPPED)] : []),
    ...filmed.map((readings) => sightingOf(size, oneFace, readings, 1)),
  ];
}

interface Match {
  readonly placing: Placing;
  readonly odds: number;
  readonly misread: number;
}

/** Nothing, if more than `allowed` stickers would have been misread. */
function matchOf(state: State, placing: Placing, reading: FaceReading, allowed: number): Match | undefined {
  let odds = placing.odds * reading.odds;
  let misread = 0;
  for (let at = 0; at < placing.facelets.length; at++) {
    const chance = reading.stickers[at][state[placing.facelets[at]] as Face];
    if (chance < MISREAD && ++misread > allowed) return undefined;
    odds *= Math.max(chance, MISREAD);
  }
  return { placing, odds, misread };
}

function bestMatch(
  state: State,
  { placings, readings, loosest }: Sighting,
  allowed: number,
): Match | undefined {
  return placings
    .filter((placing) => matchOf(state, placing, loosest, allowed))
    .flatMap((placing) => readings.flatMap((reading) => matchOf(state, placing, reading, allowed) ?? []))
    .sort((a, b) => b.odds - a.odds)
    .at(0);
}

function weigh(candidate: Candidate, sightings: readonly Sighting[], allowed: number): Finding | undefined {
  let left = allowed;
  let chance = candidate.weight;
  let regrip: readonly Move[] = [];
  for (const sighting of sightings) {
    const match = bestMatch(candidate.state, sighting, left);
    if (!match) return undefined;
    left -= match.misread;
    chance *= match.odds;
    if (match.placing.odds === REGRIPPED) regrip = match.placing.regrip;
  }
  return { ...candidate, regrip, chance, misread: allowed - left };
}

function patternOf({ placings, loosest }: Sighting): Pattern {
  return {
    letters: loosest.stickers.map((chances) =>
      FACES.flatMap((letter, index) => (chances[letter] >= MISREAD ? index : [])),
    ),
    placings: placings.map(({ facelets }) => facelets),
  };
}

/** The same text for one cube, however it is held. */
export function cubeKey(state: State): string {
  return regrips(sizeOf(state))
    .map(({ rotations }) => applyMoves(state, rotations))
    .sort()[0];
}

/**
 * The cubes that fit, likeliest first, but for those that the player has `ruledOut` (by their keys). Of the slips
 * that leave the same cube, the likeliest speaks for all. Two are looked for where no single one fits exactly.
 */
export function findSlips(followed: Followed, shown: Shown, ruledOut: readonly string[] = []): Finding[] {
  const sightings = sightingsOf(sizeOf(followed.start), shown);
  const seen = sightings.reduce((count, { loosest }) => count + loosest.stickers.length, 0);
  const allowed = Math.min(MOST_MISREAD, Math.floor(seen / STICKERS_PER_MISREAD));
  const weighed = (some: readonly Candidate[]): Finding[] =>
    some
      .flatMap((candidate) => weigh(candidate, sightings, allowed) ?? [])
      .filter(({ state }) => ruledOut.length === 0 || !ruledOut.includes(cubeKey(state)));
  const candidates = candidatesFor(followed);
  const single = weighed(candidates);
  const isExplained = single.some(({ misread }) => misread === 0);
  const double = isExplained ? [] : weighed(pairsFitting(followed, candidates, sightings.map(patternOf)));
  const fitting = [...single, ...double].sort((a, b) => b.chance - a.chance);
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
