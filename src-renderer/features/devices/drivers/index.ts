import type { Driver } from "./driver";
import { GAN_CUBES } from "./gan";
import { GAN_TIMER } from "./gan-timer";
import { GIIKER } from "./giiker";
import { GOCUBE } from "./gocube";
import { MOYU } from "./moyu";
import { QIYI } from "./qiyi";

/** The one list. A device gets the first driver that knows its name and finds its service. */
export const DRIVERS: readonly Driver[] = [...GAN_CUBES, MOYU, QIYI, GOCUBE, GIIKER, GAN_TIMER];

export function driversFor(name: string): Driver[] {
  return DRIVERS.filter(({ prefixes }) => prefixes.some((prefix) => name.startsWith(prefix)));
}
