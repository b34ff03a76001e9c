import { computed, effect } from "@preact/signals";
import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import { STANDARD_PALETTE } from "../../core/cube/colour";
import MY_CUBE, { type MyCubeDocument } from "../../shared/documents/my-cube";
import { createEditor, type EditorFeature, type Screen } from "../editor";
import { createScanner } from "../scanner";
import { keptAlgorithms, offerToKeepWork } from "../tutor";
import { checkScreen } from "./check-screen";
import { Checker } from "./checker";
import { followScreen } from "./follow-screen";
import { Follower } from "./follower";
import { Planner, type RealCube } from "./planner";

/** The way from screen to screen: the start, the editor, following, and "Mine looks different". */
export class MyCube {
  readonly follower: Follower;
  readonly #document: KeptDocument<MyCubeDocument>;
  readonly #editing: EditorFeature;
  readonly #planner: Planner;
  readonly #following: Screen;
  #wasEntered = false;

  /** Nothing on the first screen. Only screens are started on this desk. */
  readonly screen = computed(() => this.app.desks.myCube.activity.value as Screen | undefined);
  readonly isEditing = computed(() => this.screen.value === this.#editing.screen);
  readonly isFollowing = computed(() => this.screen.value === this.#following);
  /** The cube that a solver would be given now. */
  readonly cubeToSolve = computed((): RealCube | undefined => {
    const { draft, filled, needsSolving } = this.#editing.editor;
    const { guide, isFinished, state } = this.follower;
    if (this.isEditing.value) return needsSolving.value ? { ...draft.value, state: filled.value } : undefined;
    return this.isFollowing.value && guide.value && !isFinished.value
      ? { ...guide.value, state: state.value }
      : undefined;
  });

  constructor(private readonly app: App) {
    this.#document = keepDocument<MyCubeDocument>(app, MY_CUBE, { screen: "start", pace: 4 });
    this.#editing = app.features.get(createEditor);
    this.follower = new Follower(app, this.#document);
    this.#planner = new Planner(app, this.follower);
    this.#following = followScreen(app, this.follower, this.#planner);
  }

  get ready(): Promise<unknown> {
    return Promise.all([this.#document.ready, this.#editing.ready, keptAlgorithms(this.app).ready]);
  }

  /** On the first visit, goes back to the screen that was left, and from then on keeps it. */
  async enter(): Promise<void> {
    if (this.#wasEntered) return;
    this.#wasEntered = true;
    const { screen, guide } = this.#document.content.peek();
    if (screen === "editor") this.#editing.open();
    else if (screen === "following" && guide) await this.resume();
    const desk = this.app.desks.myCube;
    // A restored backup brings a guide where there was none.
    computed(() => this.follower.guide.value !== undefined).subscribe(() =>
      this.app.queue.enqueue(() => this.screen.peek() ?? desk.replaceWith(this.follower.store.load)),
    );
    const scanner = this.app.features.get(createScanner);
    effect(() => {
      if (scanner.screen.value) return;
      const now = this.isEditing.value ? "editor" : this.screen.value ? "following" : "start";
      if (now !== this.#document.content.peek().screen) this.#document.change({ screen: now });
    });
  }

  async solve(method = this.app.settings.method.peek()): Promise<void> {
    const cube = this.cubeToSolve.peek();
    if (!cube || !(await this.#planner.solve(cube, method))) return;
    if (this.isEditing.peek()) this.#editing.editor.drafts.markUsed();
    this.#follow();
    this.#guardWork(cube);
  }

  #guardWork(cube: RealCube): void {
    const { app, follower } = this;
    const lesson = follower.lesson.peek();
    if (!lesson) return;
    offerToKeepWork(app, {
      method: lesson.method.id,
      start: follower.state.peek(),
      palette: cube.palette,
      parts: lesson.steps.flatMap(({ parts }) => parts),
      isOn: () =>
        app.places.id.value === "myCube" && follower.lesson.value === lesson && follower.made.value === 0,
      beginAgain: () => this.solve(),
    });
  }

  async solveSmartCube(): Promise<void> {
    const { devices, settings } = this.app;
    const state = devices.cube.peek();
    if (
      !state ||
      !(await this.#planner.solve(
        { state, palette: STANDARD_PALETTE },
        settings.solveBy.peek() ?? settings.method.peek(),
      ))
    )
      return;
    this.#follow();
  }

  /** Shows the next move: of a new lesson in the editor, and otherwise of the solution in hand. */
  async hint(): Promise<void> {
    if (this.isEditing.peek()) await this.solve();
    if (this.isFollowing.peek()) this.follower.begin();
  }

  async resume(): Promise<void> {
    await this.#planner.recall();
    this.#follow();
  }

  check(): void {
    const guide = this.follower.guide.peek();
    if (!guide) return;
    // This also ends the search for a shorter solution, which must not change under the checker.
    this.follower.begin();
    const real = { palette: guide.palette, colours: guide.colours };
    const checker = new Checker(this.app, this.follower.followed.peek(), real);
    const screen = checkScreen(this.app, checker, {
      back: () => this.#follow(),
      accept: (finding) =>
        this.app.queue.enqueue(async () => {
          if (this.screen.peek() !== screen) return;
          await this.#planner.recover(finding);
          this.#follow();
        }),
    });
    this.app.desks.myCube.start(screen);
  }

  /** The cube has been put down or turned about since the last move, so its hold comes first. */
  #follow(): void {
    this.follower.showHold();
    this.app.features.get(createScanner).close();
    this.app.desks.myCube.start(this.#following);
    this.app.camera.reset();
  }
}
