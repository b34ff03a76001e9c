import { Quaternion, Vector3 } from "three";
import type { Attitude } from "../../core/devices/report";

const UP = new Vector3(0, 1, 0);

/** The turn about the upright that brings green, or else red, to where it is in the home view. */
function headingOf(attitude: Quaternion): Quaternion {
  const front = new Vector3(0, 0, 1).applyQuaternion(attitude);
  if (Math.abs(front.y) > Math.SQRT1_2) front.set(1, 0, 0).applyQuaternion(attitude).cross(UP);
  return new Quaternion().setFromAxisAngle(UP, Math.atan2(front.x, front.z));
}

/** How a real cube has turned since it was lined up. A gyroscope knows no north, and some know no up. */
export function tiltSince(linedUp: Attitude, now: Attitude, knowsUp = false): Quaternion {
  const home = new Quaternion(...linedUp).normalize();
  return (knowsUp ? headingOf(home) : home).invert().multiply(new Quaternion(...now).normalize());
}
