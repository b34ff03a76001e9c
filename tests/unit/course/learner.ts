import { formatMoves } from "../../../src-renderer/core/cube/notation";
import { createCourse } from "../../../src-renderer/features/course";
import { launch } from "../app/stand-in";

/** Makes every move that an arrow asks for, and gives them. */
export async function followArrows({ app, settled }) {
  const made = [];
  while (app.shown.arrow.value && made.length < 1000) {
    made.push(app.shown.arrow.value);
    app.turns.enter({ moves: [made.at(-1)], at: 0 });
    await settled();
  }
  return formatMoves(app.shown.size.value, made);
}

export async function inLearn(options = undefined) {
  const mofang = await launch(options);
  await mofang.run("place.learn");
  const { course, ownCube } = mofang.app.features.get(createCourse);
  const act = (task) => {
    mofang.app.queue.enqueue(task);
    return mofang.settled();
  };
  return { ...mofang, course, ownCube, act, outcome: () => course.sitting.value.outcome };
}
