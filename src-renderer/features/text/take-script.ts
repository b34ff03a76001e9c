import type { App } from "../../app/app";
import type { Desk } from "../../app/game/desk";
import { type Doubt, otherReading } from "../../core/cube/reading/dialect";
import { readScript, type Script } from "../../core/cube/reading/script";
import { solvedState } from "../../core/cube/state";
import { newGame } from "../../core/game/game";
import { sentences } from "../../core/language/text";
import { describeDoubt, otherReadingNames, scriptText } from "../../shared/i18n/script";
import { withReconstruction } from "./reconstruction";
import { watchReconstruction } from "./watching";

/** A reconstruction opens at its end, as on the sites that people share them from. */
async function play(app: App, inHand: Desk, { size, setup, moves, comments }: Script): Promise<Desk> {
  // Only Play keeps reconstructions; on a lesson's or a timer's cube they are moves like any other.
  const desk = setup ? app.desks.play : inHand;
  await app.places.open(desk.place);
  if (!desk.playing.peek()) desk.stop();
  if (setup) {
    const game = newGame(solvedState(size), setup);
    desk.begin(moves.length > 0 ? withReconstruction(game, moves, comments) : game);
  } else if (comments.length > 1 && desk.place === "play")
    desk.amend(withReconstruction(desk.game.peek(), moves, comments));
  else {
    app.turns.make({ moves, at: app.platform.now(), isAsSeen: true, isTyped: true });
    return desk;
  }
  watchReconstruction(app, desk);
  return desk;
}

function offerName(doubt: Doubt, { dialect }: Script): (typeof otherReadingNames)[Doubt] {
  if (doubt === "lowercase")
    return dialect.lowercase === "wide" ? scriptText.asSlice : otherReadingNames.lowercase;
  return dialect.middle === "all" ? scriptText.asMiddle : otherReadingNames.middle;
}

/** Plays a text's moves, says how those with two meanings were read, and offers the other meaning. */
export async function takeScript(app: App, inHand: Desk, text: string, script: Script): Promise<void> {
  const { notices, queue, settings } = app;
  const before = inHand.game.peek();
  const desk = await play(app, inHand, script);
  const taken = desk.game.peek().history;

  const reread = (doubt: Doubt) => async (): Promise<void> => {
    const dialect = otherReading(script.dialect, doubt);
    const other = readScript(text, { size: script.size, notation: settings.notation.peek(), dialect });
    if (!other.ok || desk.game.peek().history !== taken) return;
    if (!script.setup) desk.seekTo(before.cursor);
    await takeScript(app, inHand, text, other.script);
  };
  for (const doubt of script.doubts) {
    notices.show({
      kind: "info",
      message: describeDoubt(doubt, script),
      offer: { label: offerName(doubt, script), accept: () => queue.enqueue(reread(doubt)) },
      holds: () => app.desk.value === desk && desk.game.value.history === taken,
    });
  }
  const remarks = [
    ...(script.timedLines > 1 ? [scriptText.severalScrambles(script.timedLines)] : []),
    ...(script.link?.endsAtSetup ? [scriptText.endsAtSetup] : []),
  ];
  if (remarks.length > 0) notices.inform(sentences(...remarks));
}
