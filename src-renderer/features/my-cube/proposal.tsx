import { Check } from "lucide-preact";
import type { JSX } from "preact";
import type { Move } from "../../core/cube/move";
import type { Finding } from "../../core/following/find-slip";
import type { Followed } from "../../core/following/slips";
import { describeMove } from "../../core/language/describe-move";
import type { Text } from "../../core/language/text";
import { checkText } from "../../shared/i18n/slips";
import { useApp } from "../../ui/context";
import { CubePicture } from "../../ui/cube-picture";
import { StageArea } from "../../ui/stage/stage-area";
import { describeFinding } from "./describe-finding";
import styles from "./my-cube.module.css";

interface ProposalProps {
  readonly followed: Followed;
  readonly finding: Finding;
  onYes(): void;
  onNo(): void;
}

function MoveLine({ label, move }: { label: Text; move: Move }): JSX.Element {
  const { moveName, shown, t } = useApp();
  return (
    <>
      <dt>{t(label)}</dt>
      <dd>
        <b>{moveName(shown.size.value, move)}</b> {t(describeMove(shown.size.value, move))}
      </dd>
    </>
  );
}

/** What seems to have happened, and the cube that it would leave, for a yes or a no. */
export function Proposal({ followed, finding, onYes, onNo }: ProposalProps): JSX.Element {
  const { camera, shown, t } = useApp();
  // Two slips fill the heading, and what matters then is the cube.
  const slip = finding.slips.length === 1 ? finding.slips[0] : undefined;
  return (
    <div class={styles.following}>
      <StageArea plain />
      <section
        class={`${styles.instruction} ${styles.proposal}`}
        aria-label={t(checkText.title)}
        aria-live="polite"
      >
        <h2>{t(describeFinding(followed, finding))}</h2>
        {slip && slip.kind !== "wrong-hold" && (
          <dl>
            {slip.kind !== "extra" && <MoveLine label={checkText.asked} move={followed.moves[slip.at]} />}
            {slip.instead.length > 0 && <MoveLine label={checkText.made} move={slip.instead[0]} />}
          </dl>
        )}
        {camera.view.value !== "net" && (
          <CubePicture
            width={280}
            view="net"
            state={shown.state.value}
            scheme={shown.scheme.value}
            label={t(checkText.allFaces)}
          />
        )}
        <h3>{t(checkText.isThisIt)}</h3>
        <div class="row">
          <button type="button" class="primary large" onClick={onYes}>
            <Check />
            {t(checkText.yes)}
          </button>
          <button type="button" class="large" title="N" onClick={onNo}>
            {t(checkText.no)}
          </button>
        </div>
      </section>
    </div>
  );
}
