import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { commonest } from "../../core/figures";
import { type Advice, adviceOver, LATELY } from "../../core/review/advice/advice";
import { type CrossCost, costOfHardCrosses } from "../../core/review/advice/crosses";
import type { Digest } from "../../core/review/advice/digest";
import type { Finish } from "../../core/review/recognition/recognise";
import { hasCross } from "../../core/review/reconstruction";
import type { EventId } from "../../core/timer/events";
import type { Solve } from "../../core/timer/solve";
import REVIEW, { type ReviewChoices } from "../../shared/documents/review";
import { reviewJobs } from "./run-job";

/** Solves are fetched and reviewed so many at a time, so that the window stays free and the bar moves. */
const PAGE = 250;
/** The usual method is that of most of the latest recorded solves, if there are a few. */
const SOLVES_FOR_USUAL = { least: 3, most: 20 };

export interface Watcher {
  readonly signal?: AbortSignal;
  onProgress?(done: number, all: number): void;
}

export interface Overview {
  /** From the solves with moves. */
  readonly advice?: Advice;
  /** From those without, where there are any. */
  readonly crosses?: { readonly cost?: CrossCost };
}

export type Wanted = Readonly<Record<keyof Overview, boolean>>;

type Known<Value> = Map<string, Promise<Value | undefined>>;

/** Works out only what is neither known nor already being worked out. */
function remembered<Value>(
  known: Known<Value>,
  solves: readonly Solve[],
  keyOf: (solve: Solve) => string,
  work: (solves: readonly Solve[]) => Promise<(Value | undefined)[] | undefined>,
): Promise<(Value | undefined)[]> {
  const fresh = solves.filter((solve) => !known.has(keyOf(solve)));
  if (fresh.length > 0) {
    const values = work(fresh);
    for (const [index, solve] of fresh.entries())
      known.set(
        keyOf(solve),
        values.then((all) => all?.[index]),
      );
  }
  return Promise.all(solves.map((solve) => known.get(keyOf(solve))));
}

/** What all of a player's solves say. Each is reviewed once in a launch. */
export class History {
  readonly choices: KeptDocument<ReviewChoices>;
  readonly #digests: Known<Digest> = new Map();
  readonly #crossLengths: Known<number> = new Map();

  constructor(private readonly app: App) {
    this.choices = keepDocument<ReviewChoices>(app, REVIEW, { crossColour: "U" });
  }

  /** Oldest first. */
  async latest(event: EventId, count: number): Promise<Solve[]> {
    const { main } = this.app;
    const skip = Math.max(0, (await main.request("countEventSolves", event)) - count);
    return main.request("listEventSolves", { event, skip, count });
  }

  async usualMethod(event: EventId): Promise<Finish | undefined> {
    const recorded = (await this.latest(event, PAGE)).filter(
      ({ moves, assisted }) => moves !== "" && !assisted,
    );
    if (recorded.length < SOLVES_FOR_USUAL.least) return undefined;
    return reviewJobs(this.app)("usualMethod", recorded.slice(-SOLVES_FOR_USUAL.most), {
      inBackground: true,
    });
  }

  /** Nothing if the watcher stops it. */
  async overview(
    event: EventId,
    watcher: Watcher = {},
    wanted: Wanted = { advice: true, crosses: true },
  ): Promise<Overview | undefined> {
    const { main } = this.app;
    const options = { inBackground: true };
    const [count, listed, usual] = await Promise.all([
      main.request("countEventSolves", event),
      main.request("listSessions", undefined),
      wanted.advice ? this.usualMethod(event) : undefined,
      this.choices.ready,
    ]);
    const sessions = new Map(listed.map((session) => [session.id, session]));
    const colour = this.choices.content.peek().crossColour;
    const reviewed: { digest: Digest; kind?: string }[] = [];
    const timed: { length: number; ms: number }[] = [];
    for (let skip = 0; skip < count; skip += PAGE) {
      watcher.onProgress?.(skip, count);
      const page = (await main.request("listEventSolves", { event, skip, count: PAGE })).filter(
        (solve) => !solve.assisted && solve.penalty !== "dnf" && !sessions.get(solve.session)?.subset,
      );
      const recorded = page.filter(({ moves }) => wanted.advice && moves !== "");
      const byHand = page.filter(({ moves }) => wanted.crosses && hasCross(event) && moves === "");
      const digests = await remembered(
        this.#digests,
        recorded,
        ({ id, method }) => `${id} ${method} ${usual}`,
        (solves) => reviewJobs(this.app)("digests", { solves, usual }, options),
      );
      const lengths = await remembered(
        this.#crossLengths,
        byHand,
        ({ id }) => `${id} ${colour}`,
        (solves) => reviewJobs(this.app)("crossLengths", { solves, colour }, options),
      );
      if (watcher.signal?.aborted) return undefined;
      reviewed.push(
        ...digests.flatMap((digest, at) =>
          digest ? { digest, kind: sessions.get(recorded[at].session)?.kind } : [],
        ),
      );
      timed.push(
        ...lengths.flatMap((length, at) => (length === undefined ? [] : { length, ms: byHand[at].ms })),
      );
    }
    // Keys and a real cube are turned at different speeds.
    const kind = commonest(reviewed.slice(-LATELY).map((each) => each.kind));
    return {
      advice: adviceOver(reviewed.flatMap((each) => (each.kind === kind ? each.digest : []))),
      crosses: timed.length > 0 ? { cost: costOfHardCrosses(timed, colour) } : undefined,
    };
  }
}

export const makeHistory = (app: App): History => new History(app);
