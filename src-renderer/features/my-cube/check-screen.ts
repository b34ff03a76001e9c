import { h } from "preact";
import type { App } from "../../app/app";
import { UNPAINTED } from "../../core/cube/diagnosis/scheme";
import { anatomyOf } from "../../core/cube/diagnosis/slots";
import { regrips } from "../../core/cube/hold";
import { applyMoves, sizeOf } from "../../core/cube/state";
import { realScheme } from "../../shared/colours/real-colours";
import { emphasise } from "../../view/emphasis";
import { createEditor, type Screen } from "../editor";
import { type CheckActions, CheckPanel, CheckView } from "./check-view";
import type { Checker } from "./checker";

/** Opens the editor on what is known: the stickers that were painted, and the fixed centres that go with them. */
function enterAgain({ features }: App, { followed, painted, real }: Checker): void {
  const { editor, open } = features.get(createEditor);
  const known = painted.peek();
  const size = sizeOf(known);
  const { fixedCentres } = anatomyOf(size);
  const expected = applyMoves(followed.start, followed.moves.slice(0, followed.made));
  const held = regrips(size)
    .map(({ rotations }) => applyMoves(expected, rotations))
    .find((state) => fixedCentres.every((at) => known[at] === UNPAINTED || known[at] === state[at]));
  const letters = Array.from(known, (letter, at) => (held && fixedCentres.includes(at) ? held[at] : letter));
  open(() => editor.replace({ ...real, stickers: letters.join("") }));
}

export function checkScreen(
  app: App,
  checker: Checker,
  exits: Pick<CheckActions, "back" | "accept">,
): Screen {
  const { blankFace, painter, real, stage } = checker;
  const actions: CheckActions = {
    ...exits,
    proceed: () => (blankFace.value ? painter.goToFace(blankFace.value) : checker.judge()),
    enterAgain: () => enterAgain(app, checker),
  };
  const isPainting = (): boolean => stage.value.kind === "painting";
  return {
    View: () => h(CheckView, { checker, actions }),
    Panel: () => h(CheckPanel, { checker, actions }),
    cube: () => ({ state: checker.state.value, palette: real.palette }),
    hexes: () => realScheme(app.settings.scheme.value, real).hexes,
    emphasis: (drawn) => (isPainting() ? emphasise(drawn, { slot: [painter.caret.value] }) : undefined),
    needsEveryFace: true,
    onTap: (facelet) => isPainting() && painter.order.peek().includes(facelet) && painter.dab(facelet),
    onKey({ typed, repeat }) {
      const now = stage.peek();
      if (now.kind === "painting" && (typed === "V" || (typed === "Enter" && checker.isBlank.peek()))) {
        if (!repeat) void checker.film();
        return true;
      }
      if (now.kind === "painting" && typed !== "Enter") return painter.type(typed);
      if (repeat || !/^(Enter|Space|N)$/.test(typed)) return false;
      if (now.kind === "painting") actions.proceed();
      else if (now.kind === "lost" && typed === "Enter") app.commands.run("scan.camera");
      else if (now.kind === "lost") return false;
      else if (typed === "N") checker.reject(now.finding);
      else exits.accept(now.finding);
      return true;
    },
    commands: { "solve.stop": exits.back },
  };
}
