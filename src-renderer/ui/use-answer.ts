import { useEffect, useState } from "preact/hooks";

/** The latest answer to a question that is asked again whenever its inputs change. */
export function useAnswer<T>(ask: () => Promise<T> | undefined, inputs: readonly unknown[]): T | undefined {
  const [answer, setAnswer] = useState<T | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    void ask()?.then((value) => isWanted && setAnswer(() => value));
    return () => {
      isWanted = false;
    };
  }, [...inputs]);
  return answer;
}
