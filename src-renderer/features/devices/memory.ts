import type { App } from "../../app/app";
import { type KeptDocument, keepDocument } from "../../app/kept-document";
import DEVICES, { type DeviceChoices, type KnownCube } from "../../shared/documents/devices";

/** What is stored about the player's cubes. */
export class Memory {
  readonly document: KeptDocument<DeviceChoices>;

  constructor(app: App) {
    this.document = keepDocument<DeviceChoices>(app, DEVICES, { cubes: [] });
  }

  of(name: string): KnownCube {
    return this.document.content.peek().cubes.find((cube) => cube.name === name) ?? { name };
  }

  note(name: string, facts: Omit<KnownCube, "name">): void {
    const others = this.document.content.peek().cubes.filter((cube) => cube.name !== name);
    this.document.change({ cubes: [...others, { ...this.of(name), ...facts }] });
  }
}
