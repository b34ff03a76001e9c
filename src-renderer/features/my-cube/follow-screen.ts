import { h } from "preact";
import type { KeyInput } from "../../app/activity";
import type { App } from "../../app/app";
import { formatMoves } from "../../core/cube/notation";
import type { State } from "../../core/cube/state";
import { highlightsOf } from "../../core/teaching/highlights";
import { realScheme } from "../../shared/colours/real-colours";
import { playText } from "../../shared/i18n/play";
import { emphasise } from "../../view/emphasis";
import type { Emphasis } from "../../view/scene";
import type { Screen } from "../editor";
import { FollowBar, FollowView } from "./follow-view";
import type { Follower } from "./follower";
import { gripOf } from "./grip";
import { GripCaption } from "./grip-caption";
import type { Planner } from "./planner";

/** Following a solution with a real cube. The cube on screen cannot be turned, so a stray key does no harm. */
export function followScreen(app: App, follower: Follower, planner: Planner): Screen {
  const { commands, main, notices, playback, settings } = app;
  const { guide, isBegun, moves, size, timeline } = follower;

  function emphasis(drawn: State): Emphasis[] | undefined {
    if (!isBegun.value) return emphasise(drawn, { piece: gripOf(drawn).facelets });
    const place = follower.placeAt(playback.indexOnScreen(timeline.value));
    if (!place) return undefined;
    const { pieces, targets } = highlightsOf(size.value, place.part, place.played);
    return emphasise(drawn, { slot: targets, piece: pieces });
  }

  function onKey({ typed, repeat }: KeyInput): boolean {
    if (!/^(Space|Enter|Arrow(Left|Right)|Page(Up|Down)|Backspace|P)$/.test(typed)) return false;
    // A key held a little too long must not skip a move.
    if (repeat) return true;
    if (typed === "P" || (typed === "Space" && playback.isPlaying.peek())) commands.run("playback.toggle");
    else if (/Left|Up|Backspace/.test(typed)) follower.back();
    else follower.next();
    return true;
  }

  return {
    View: () => h(FollowView, { follower, planner }),
    Bar: () => h(FollowBar, { follower }),
    Caption: () => h(GripCaption, { follower }),
    hexes: () => guide.value && realScheme(settings.scheme.value, guide.value).hexes,
    timeline: () => timeline.value,
    arrow: () => (isBegun.value ? moves.value.at(follower.made.value) : undefined),
    emphasis,
    onKey,
    onTurn: ({ moves }) => follower.follow(moves),
    leave: () => playback.pause(),
    commands: {
      "playback.toggle": {
        enabled: () => !follower.isFinished.value,
        run() {
          follower.begin();
          playback.toggle();
        },
      },
      "playback.back": { run: () => follower.back(), enabled: () => isBegun.value },
      "edit.undo": { run: () => follower.back(), enabled: () => isBegun.value },
      "edit.redo": { run: () => follower.next(), enabled: () => !follower.isFinished.value },
      async "edit.copySolution"() {
        await main.request("writeClipboard", formatMoves(size.peek(), moves.peek()));
        notices.inform(playText.copied);
      },
    },
  };
}
