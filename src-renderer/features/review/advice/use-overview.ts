import { useEffect, useState } from "preact/hooks";
import type { EventId } from "../../../core/timer/events";
import { useApp } from "../../../ui/context";
import { makeHistory, type Overview, type Wanted } from "../history";

interface Reviewing {
  readonly overview?: Overview;
  readonly done?: number;
  readonly all?: number;
}

/** Reviews an event's solves for as long as the component is on show. */
export function useOverview(event: EventId, wanted?: Wanted): Reviewing {
  const app = useApp();
  const history = app.features.get(makeHistory);
  const [reviewing, setReviewing] = useState<Reviewing>({});
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const onProgress = (done: number, all: number): void => setReviewing((was) => ({ ...was, done, all }));
    history.overview(event, { signal, onProgress }, wanted).then(
      (overview) => signal.aborted || setReviewing({ overview: overview ?? {} }),
      (error) => app.fail(error),
    );
    return () => stop.abort();
  }, [event, history.choices.content.value.crossColour]);
  return reviewing;
}
