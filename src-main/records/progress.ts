import { Finder } from "../../src-renderer/core/progress/finder";
import { Progress } from "../../src-renderer/core/progress/progress";
import { listedCounts } from "../../src-renderer/core/timer/averages";
import type { Solve } from "../../src-renderer/core/timer/solve";
import type { Scope } from "../../src-renderer/shared/contracts/records";
import type { RecordBook } from "./store/record-book";

interface Read {
  readonly key: string;
  readonly sessions: (readonly Solve[])[];
  progress?: Progress;
  finder?: Finder;
}

/** Keeps the solves that Progress is showing, so that zooming and searching need not read them again. */
export class ProgressReader {
  #read?: Read;

  constructor(private readonly book: RecordBook) {}

  progress(scope: Scope): Progress {
    const read = this.#readFor(scope);
    read.progress ??= new Progress(read.sessions, listedCounts(scope.like.puzzle)[0]);
    return read.progress;
  }

  finder(scope: Scope): Finder {
    const read = this.#readFor(scope);
    read.finder ??= new Finder(
      read.sessions,
      listedCounts(scope.like.puzzle).slice(0, 2),
      new Map(this.book.index.sessions().map(({ id, name }) => [id, name])),
    );
    return read.finder;
  }

  #readFor(scope: Scope): Read {
    const { index, revision } = this.book;
    const key = JSON.stringify([scope, revision]);
    if (this.#read?.key !== key)
      this.#read = {
        key,
        sessions: scope.isAlone ? [index.solvesOf(scope.like.id)] : index.contest(scope.like),
      };
    return this.#read;
  }
}
