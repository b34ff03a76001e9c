import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FACES } from "../core/cube/face";
import { useApp } from "./context";

const PIECES = 42;
/** Spreads the pieces evenly without a visible pattern. */
const GOLDEN_ANGLE = 137.5;

export function Confetti(): JSX.Element | null {
  const { celebrations, shown } = useApp();
  const [finished, setFinished] = useState(celebrations.peek());
  const count = celebrations.value;
  if (count === finished) return null;
  return (
    <div key={count} class="confetti" onAnimationEnd={() => setFinished(count)}>
      {[...Array(PIECES).keys()].map((piece) => (
        <i
          key={piece}
          style={{
            background: shown.scheme.value.hexes[FACES[piece % 6]],
            "--angle": `${piece * GOLDEN_ANGLE}deg`,
            "--reach": 0.45 + (0.55 * piece) / PIECES,
          }}
        />
      ))}
    </div>
  );
}
