import { signal } from "@preact/signals";
import type { App } from "../../app/app";
import type { State } from "../../core/cube/state";
import type { Report } from "../../core/devices/report";
import { isLegal, Tracker } from "../../core/devices/tracker";
import { deviceProblems, deviceText } from "../../shared/i18n/devices";
import { hiddenAddress, readAddress } from "./address";
import { Device, PATIENCE_MS, type Problem } from "./device";
import { driversFor } from "./drivers";
import { fromHex } from "./drivers/bytes";
import type { Questions } from "./drivers/driver";
import type { Finder } from "./finder";
import { openLine } from "./gatt";
import type { Memory } from "./memory";

/** The last turn before a pause can be lost without a trace, so the cube is asked for its state this long after each. */
const CHECKS_MS = [500, 2000, 5000];
/** A cube that has not answered yet is asked again this often. */
const ASK_AGAIN_MS = 1500;
const RETRY_MS = 1000;
/** Scanning costs power, so a device that has slept for longer than a nap is looked for less often. */
const NAP_MS = 600_000;
const SLOW_RETRY_MS = 10_000;
const SCAN_MS = 5000;
/** One message of garbled packets is enough for this long. */
const QUIET_MS = 30_000;

/** A Bluetooth cube or timer. When it falls asleep it is looked for until it is back. */
export class Wireless extends Device {
  readonly tilt = signal<Extract<Report, { kind: "attitude" }> | undefined>(undefined);
  readonly #tracker: Tracker;
  #address?: string;
  #questions: Questions = {};
  /** Aborted when this attempt, or the connection that it made, is over. */
  #attempt = new AbortController();
  #timers: ReturnType<typeof setTimeout>[] = [];
  #hasHeardNoise = false;
  #sleptAt = 0;
  #complainedAt = Number.NEGATIVE_INFINITY;

  /** `id` is the chooser's. */
  constructor(
    app: App,
    private readonly device: BluetoothDevice,
    private readonly id: string,
    private readonly finder: Finder,
    private readonly memory: Memory,
  ) {
    super(app, device.name?.trim() ?? id);
    const { address, solved } = memory.of(this.name);
    this.#address = address ?? (app.isMac ? undefined : readAddress(id));
    this.#tracker = new Tracker(solved);
  }

  async connect(address = this.#address): Promise<void> {
    this.#address = address;
    const ended = this.#restart();
    this.setStatus("connecting");
    const encrypting = driversFor(this.name).find((driver) => driver.address);
    if (encrypting) this.#address ??= await hiddenAddress(this.device, encrypting);
    const problem = await this.#open(ended);
    if (problem && !ended.aborted) this.#fail(problem);
  }

  close(): void {
    this.#restart();
    this.device.gatt?.disconnect();
  }

  markSolved(): void {
    this.#tracker.markSolved();
    this.memory.note(this.name, { solved: this.#tracker.solved });
    this.#publish();
  }

  #restart(): AbortSignal {
    this.#attempt.abort();
    this.#schedule([]);
    this.#questions = {};
    this.#hasHeardNoise = false;
    this.#attempt = new AbortController();
    return this.#attempt.signal;
  }

  /** Replaces whatever was scheduled before. */
  #schedule(tasks: readonly (readonly [ms: number, task: () => void])[]): void {
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers = tasks.map(([ms, task]) => setTimeout(task, ms));
  }

  #fail(problem: Problem): void {
    this.close();
    this.setStatus("failed", problem);
  }

  async #open(ended: AbortSignal): Promise<Problem | undefined> {
    const report = (news: Report): void => void (ended.aborted || this.#hear(news));
    try {
      const line = await openLine(this.device, ended, () => report({ kind: "garbled" }));
      if (ended.aborted) return void (this.status.peek() === "connecting" || this.device.gatt?.disconnect());
      if (!line) return { message: deviceProblems.unknown };
      const { driver } = line;
      if (driver.address && !this.#address) return { message: deviceProblems.noAddress, address: "" };
      (this.device as EventTarget).addEventListener("gattserverdisconnected", () => this.#lose(), {
        signal: ended,
      });
      const address = fromHex(this.#address ?? "").reverse();
      const questions = await driver.open({ ...line, name: this.name, address, report });
      if (ended.aborted) return undefined;
      this.#questions = questions;
      this.#greet(driver.address && this.#address);
      return undefined;
    } catch (error) {
      return { message: deviceProblems[(error as Error).name === "NotFoundError" ? "unknown" : "refused"] };
    }
  }

  /** `address` is given if the device depends on it. */
  #greet(address: string | undefined): void {
    const ask = (): void => {
      this.#questions.askState?.();
      this.#questions.askBattery?.();
    };
    const giveNotice = (): void => {
      const ofAddress = this.#hasHeardNoise ? "wrongAddress" : "silentOrMisaddressed";
      const plain = this.#hasHeardNoise ? deviceProblems.garbled(this.name) : deviceProblems.silent;
      if (this.status.peek() === "asleep") this.#lose();
      else this.setStatus("failed", { message: address ? deviceProblems[ofAddress] : plain, address });
    };
    ask();
    if (this.status.peek() === "connected") return;
    this.#schedule([
      [ASK_AGAIN_MS, ask],
      [2 * ASK_AGAIN_MS, ask],
      [PATIENCE_MS, giveNotice],
    ]);
  }

  #lose(): void {
    if (!this.kind.peek()) {
      this.#fail(this.problem.peek() ?? { message: deviceProblems.refused });
      return;
    }
    this.close();
    this.#tracker.noteGap();
    if (this.status.peek() !== "asleep") {
      this.#sleptAt = this.app.platform.now();
      this.app.notices.inform(deviceText.asleep(this.name));
      this.setStatus("asleep");
      if (this.kind.peek() === "cube") this.#publish();
    }
    const ended = this.#attempt.signal;
    const reopen = async (): Promise<void> => {
      if (!(await this.#open(ended))) return;
      if (!ended.aborted) await this.finder.rediscover(this.id, SCAN_MS);
      if (!ended.aborted) this.#lose();
    };
    this.#schedule([[this.app.platform.now() - this.#sleptAt < NAP_MS ? RETRY_MS : SLOW_RETRY_MS, reopen]]);
  }

  #hear(report: Report): void {
    const at = this.app.platform.now();
    switch (report.kind) {
      case "state":
        if (isLegal(report.state)) this.#hearState(report.state, at);
        else this.#hearNoise(at);
        break;
      case "turn":
        if (this.status.peek() === "connected") this.#hearTurn(report, at);
        break;
      case "gap":
        this.#tracker.noteGap();
        this.#questions.askState?.();
        break;
      case "garbled":
        this.#hearNoise(at);
        break;
      case "battery":
        if (report.percent <= 100) this.battery.value = report.percent;
        break;
      case "attitude":
        this.tilt.value = report;
        break;
      case "reading":
        this.#beConnected("timer");
        this.tell((watcher) => watcher.onReading?.(report.reading, at));
    }
  }

  #hearTurn({ move, clock }: Extract<Report, { kind: "turn" }>, at: number): void {
    const turn = this.#tracker.turn(move, at, clock);
    this.#publish();
    if (turn) this.tell((watcher) => watcher.onTurn?.(turn));
    this.#schedule([
      ...CHECKS_MS.map((ms) => [ms, () => this.#questions.askState?.()] as const),
      [PATIENCE_MS, () => this.#questions.askBattery?.()],
    ]);
  }

  #hearState(state: State, at: number): void {
    const [isFirst, wasConnected] = [!this.kind.peek(), this.status.peek() === "connected"];
    const isNews = this.#tracker.correct(state);
    this.#beConnected("cube");
    if (isNews || !wasConnected) this.#publish();
    if (!isNews || isFirst) return;
    this.tell((watcher) => watcher.onJump?.(at));
    if (wasConnected) this.app.notices.inform(deviceProblems.lostTurns);
  }

  #hearNoise(at: number): void {
    this.#hasHeardNoise = true;
    if (this.status.peek() !== "connected" || at - this.#complainedAt < QUIET_MS) return;
    this.#complainedAt = at;
    this.app.notices.inform(deviceProblems.garbled(this.name));
    this.#questions.askState?.();
  }

  #beConnected(kind: "cube" | "timer"): void {
    if (this.status.peek() === "connected") return;
    this.#schedule([]);
    const address = this.#address;
    if (address !== (this.memory.of(this.name).address ?? readAddress(this.id)))
      this.memory.note(this.name, { address });
    this.kind.value = kind;
    this.setStatus("connected");
  }

  /** In the queue, so that whoever hears of a turn finds the cube as that turn left it. */
  #publish(): void {
    const state = this.status.peek() === "connected" ? this.#tracker.state : undefined;
    this.app.queue.enqueue(() => {
      this.app.devices.cube.value = state;
    });
  }
}
