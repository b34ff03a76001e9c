import { launchMofang } from "../../tests/e2e/electron";

/** Counts, from outside the game's code, its frames, draw calls, GPU objects and long tasks. */
const COUNTERS = `
  window.counts = { frames: 0, draws: 0, gpuObjects: 0, longTasks: [], turnedInFrame: [] };
  const after = (holder, name, note) => {
    const original = holder[name];
    holder[name] = function (...args) { note(...args); return original.apply(this, args); };
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) after(gl, name, () => counts.draws++);
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray"]) {
    after(gl, "create" + kind, () => counts.gpuObjects++);
    after(gl, "delete" + kind, () => counts.gpuObjects--);
  }
  window.plainFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => plainFrame((time) => { counts.frames++; callback(time); });

  // The only 3×3 matrix that is sent to the GPU is the turning layer's.
  let framesSinceKey;
  window.watchNextKey = () => addEventListener("keydown", () => {
    framesSinceKey = 0;
    const count = () => { if (framesSinceKey !== undefined) { framesSinceKey++; plainFrame(count); } };
    plainFrame(count);
  }, { capture: true, once: true });
  after(gl, "uniformMatrix3fv", (_place, _transpose, matrix) => {
    if (framesSinceKey === undefined || matrix[0] + matrix[4] + matrix[8] > 2.999) return;
    counts.turnedInFrame.push(framesSinceKey);
    framesSinceKey = undefined;
  });
  new PerformanceObserver((list) => counts.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({ type: "longtask" });
`;

export async function launchProbed(dataDir) {
  const mofang = await launchMofang(dataDir);
  const { page } = mofang;
  await page.evaluate(`(() => { ${COUNTERS} })()`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  const metric = async (wanted) =>
    (await browser.send("Performance.getMetrics")).metrics.find(({ name }) => name === wanted).value;
  const counts = () => page.evaluate("counts");

  /** Waits until the game has drawn nothing for a while. */
  async function rest() {
    for (let frames = -1; frames !== (await counts()).frames; await page.waitForTimeout(400))
      frames = (await counts()).frames;
  }

  return {
    ...mofang,
    counts,
    rest,
    /** What some work costs the page: CPU time in script, frames and draw calls, and its long tasks. */
    async cost(work) {
      await rest();
      const [before, scriptBefore] = [await counts(), await metric("ScriptDuration")];
      await work();
      await rest();
      const [after, scriptAfter] = [await counts(), await metric("ScriptDuration")];
      return {
        scriptMs: (scriptAfter - scriptBefore) * 1000,
        frames: after.frames - before.frames,
        draws: after.draws - before.draws,
        longTasks: after.longTasks.slice(before.longTasks.length),
      };
    },
    async holdings() {
      await rest();
      await browser.send("HeapProfiler.collectGarbage");
      return {
        heap: await metric("JSHeapUsedSize"),
        nodes: await metric("Nodes"),
        gpuObjects: (await counts()).gpuObjects,
      };
    },
  };
}

/** Presses keys inside the page, far faster than a driver could. A frame can be drawn after each `burst` of them. */
export function pressQuickly(page, count, burst = 1) {
  return page.evaluate(
    async ([presses, burst]) => {
      for (let press = 0; press < presses; press++) {
        const key = "rufdlb"[(press * 7 + (press >> 3)) % 6];
        dispatchEvent(new KeyboardEvent("keydown", { key, code: `Key${key.toUpperCase()}` }));
        if ((press + 1) % burst === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    },
    [count, burst],
  );
}
