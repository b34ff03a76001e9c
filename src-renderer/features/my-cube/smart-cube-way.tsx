import { Bluetooth } from "lucide-preact";
import type { JSX } from "preact";
import { isSolved } from "../../core/cube/state";
import { myCubeText } from "../../shared/i18n/my-cube";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";

/** The way in that needs no looking at the cube. */
export function SmartCubeWay(): JSX.Element {
  const { devices, t } = useApp();
  const real = devices.cube.value;
  if (real && isSolved(real)) return <p role="status">{t(myCubeText.mixSmartCube)}</p>;
  return real ? (
    <CommandButton id="myCube.smart" icon={Bluetooth} />
  ) : (
    <CommandButton id="device.connect" icon={Bluetooth} label={myCubeText.haveSmartCube} class="quiet" />
  );
}
