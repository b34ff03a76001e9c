import type { JSX } from "preact";
import { AXIS_OF, type Face } from "../../core/cube/face";
import type { Move } from "../../core/cube/move";
import type { State } from "../../core/cube/state";
import { sentences, type Text } from "../../core/language/text";
import { methodFor } from "../../core/methods";
import { type Card, segmentsOf, UNNAMED } from "../../core/teaching/card";
import { type Explanation, explainCard, explainPart, pieceOf, settingOf } from "../../core/teaching/explain";
import type { TeachingMethod } from "../../core/teaching/method";
import { algorithmStart, type Plan, type Span } from "../../core/teaching/plan";
import { movesOf, type Segment } from "../../core/teaching/solution";
import { cardText, grips } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { Fold } from "../../ui/fold";
import { MoveChips } from "../../ui/move-chips";
import { settingFor } from "./assignment";
import { CardPictures } from "./diagram";

interface SegmentsProps {
  readonly method: { readonly size: number; readonly words: Pick<TeachingMethod["words"], "chunks"> };
  readonly segments: readonly Segment[];
  /** Which of their moves is being made. */
  readonly current?: number;
  /** Of the algorithm. */
  readonly name?: Text;
}

interface Run {
  readonly segment: Segment;
  /** The index of its first move. */
  readonly start: number;
  times: number;
}

/** A chunk that comes several times in a row is written once. */
function runsOf(segments: readonly Segment[]): Run[] {
  const runs: Run[] = [];
  let start = 0;
  for (const segment of segments) {
    const last = runs.at(-1);
    const isRepeat =
      last !== undefined &&
      segment.chunk !== undefined &&
      JSON.stringify(last.segment) === JSON.stringify(segment);
    if (isRepeat) last.times++;
    else runs.push({ segment, start, times: 1 });
    start += segment.moves.length;
  }
  return runs;
}

/** The moves in their named chunks. The chunk in hand says what it does. */
export function Segments({
  method: { size, words },
  segments,
  current = -1,
  name,
}: SegmentsProps): JSX.Element {
  const { t } = useApp();
  const starts = segments.map((_, index) => movesOf(segments.slice(0, index)).length);
  const inHand = segments.find(
    ({ moves }, index) => current >= starts[index] && current < starts[index] + moves.length,
  );
  const remark = inHand?.chunk ? words.chunks[inHand.chunk].effect : name;
  return (
    <div class="algorithm-box" aria-live="off">
      <dl>
        {runsOf(segments).map(({ segment: { role, chunk, moves }, start, times }) => {
          const round = Math.min(Math.max(Math.floor((current - start) / moves.length), 0), times - 1);
          const isInHand = current >= start && current < start + times * moves.length;
          return (
            <div key={start} class={role} title={chunk && t(words.chunks[chunk].effect)}>
              <dt>{chunk === UNNAMED ? "\u00a0" : t(chunk ? words.chunks[chunk].name : cardText[role])}</dt>
              <dd>
                <MoveChips size={size} moves={moves} current={current - start - round * moves.length} />
                {times > 1 && <b class="times">{isInHand ? `${round + 1} / ${times}` : `× ${times}`}</b>}
              </dd>
            </div>
          );
        })}
      </dl>
      {remark && <p class="effect">{t(remark)}</p>}
    </div>
  );
}

function Grip({ size, moves }: { size: number; moves: readonly Move[] }): JSX.Element | null {
  const { moveName, t } = useApp();
  const slice = moves.find(({ first, last }) => first === 2 && last === size - 1);
  const grip = slice && grips[AXIS_OF[slice.face]];
  if (!grip) return null;
  return <Fold title={t(cardText.gripTitle(moveName(size, { ...slice, turns: 1 })))}>{t(grip)}</Fold>;
}

interface CardBodyProps extends SegmentsProps {
  readonly method: TeachingMethod;
  readonly card?: Card;
  readonly heading?: Text;
  readonly explanation: Explanation;
  readonly firstColour: Face;
  readonly like?: State;
}

function CardBody({ card, heading, explanation, firstColour, like, ...moves }: CardBodyProps): JSX.Element {
  const { shown, t } = useApp();
  const { before, result, why } = explanation;
  const { size, words } = moves.method;
  const chunks = [...new Set(moves.segments.flatMap(({ chunk }) => (chunk ? words.chunks[chunk] : [])))];
  const name = card?.algorithm && words.algorithms[card.algorithm.id];
  const isNameNews = chunks.length > 1 && name?.en !== explanation.title.en;
  return (
    <article class="case-card">
      {heading && <h3>{t(heading)}</h3>}
      <div class="case">
        {card && (
          <CardPictures card={card} scheme={shown.scheme.value} firstColour={firstColour} like={like} />
        )}
        <p class="words">{t(sentences(...before))}</p>
      </div>
      {moves.segments.length > 0 && <Segments {...moves} name={isNameNews ? name : undefined} />}
      {result && <p class="result">{t(result)}</p>}
      <div>
        <Fold title={t(cardText.why)}>
          <p>{t(why)}</p>
          {chunks.map(({ name, effect }, index) => (
            <p key={index}>
              <b class="topic">{t(name)}</b> {t(effect)}
            </p>
          ))}
        </Fold>
        <Grip size={size} moves={movesOf(moves.segments)} />
      </div>
    </article>
  );
}

/** A card as it is learnt, for any cube that has its case. */
export function CaseCard({
  card,
  method,
  firstColour,
}: {
  card: Card;
  method: TeachingMethod;
  firstColour: Face;
}): JSX.Element {
  const { size, words } = method;
  const explanation = explainCard(
    words,
    card.id,
    card.step,
    settingFor(size, useApp().shown.scheme.value, firstColour),
  );
  const segments = card.algorithm ? segmentsOf(card.algorithm, size) : [];
  return (
    <CardBody
      card={card}
      explanation={explanation}
      firstColour={firstColour}
      method={method}
      segments={segments}
    />
  );
}

/** What heads a card: the name of its piece if it has one; that of its case; or nothing. */
export type Heading = "piece" | "case" | "none";

interface PartCardProps {
  readonly plan: Plan;
  readonly span: Span;
  /** The plan's move in hand. Without it, the hold and the set-up are left for the player to find. */
  readonly index?: number;
  readonly heading?: Heading;
}

/** A card, applied to the cube in hand. */
export function PartCard({ plan, span, index, heading = "piece" }: PartCardProps): JSX.Element {
  const { palette } = useApp().shown.scheme.value;
  const method = methodFor(plan.method);
  const { size, cards, drawnFor, words } = method;
  const { part, step, from } = span;
  const card = part.isShortened ? undefined : cards.find(({ id }) => id === part.case);
  const ready = plan.route.states[algorithmStart(span)];
  const explanation = explainPart(words, part, step, settingOf(size, palette, plan));
  return (
    <CardBody
      card={card && drawnFor ? drawnFor(card, part, ready, plan.firstColour) : card}
      heading={
        heading === "none"
          ? undefined
          : (heading === "piece" && pieceOf(method.words, part, palette)) || explanation.title
      }
      explanation={explanation}
      firstColour={part.colours.length === 1 ? part.colours[0] : plan.firstColour}
      like={ready}
      method={method}
      segments={part.segments.filter(({ role }) => index !== undefined || role === "algorithm")}
      current={index === undefined ? undefined : index - from}
    />
  );
}
