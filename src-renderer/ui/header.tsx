import {
  Bluetooth,
  Box,
  GraduationCap,
  Keyboard,
  type LucideIcon,
  ScanLine,
  Search,
  Settings,
  Timer,
} from "lucide-preact";
import type { JSX } from "preact";
import { SIZES } from "../core/cube/state";
import { TAB_IDS, type TabId, tabOf } from "../shared/commands/places";
import { commandNames, menuText } from "../shared/i18n/commands";
import { playText } from "../shared/i18n/play";
import { useApp } from "./context";
import { Choice, CommandButton } from "./controls";

const ICONS: Readonly<Record<TabId, LucideIcon>> = {
  play: Box,
  learn: GraduationCap,
  myCube: ScanLine,
  timer: Timer,
};

function SizeChoice(): JSX.Element | null {
  const { places, queue, shown } = useApp();
  const place = places.current.value;
  if (!place?.chooseSize || place.hasOwnSizeControl?.() || (place.size && !place.size())) return null;
  return (
    <Choice
      bare
      label={menuText.size}
      value={shown.chosenSize.value}
      options={SIZES.map((size) => [size, commandNames[`size.${size}`]])}
      onChange={(size) => queue.enqueue(() => places.current.peek()?.chooseSize?.(size))}
    />
  );
}

function DeviceButton(): JSX.Element {
  const Status = useApp().devices.Status.value;
  return Status ? <Status /> : <CommandButton id="device.connect" icon={Bluetooth} iconOnly />;
}

export function Header(): JSX.Element {
  const { places, t } = useApp();
  return (
    <header class={places.current.value?.fillsWindow?.() ? "header hidden" : "header"}>
      <h1 class="visually-hidden">Mofang</h1>
      <nav class="tabs" aria-label={t(playText.places)}>
        {TAB_IDS.map((place) => (
          <CommandButton
            key={place}
            id={`place.${place}`}
            icon={ICONS[place]}
            isCurrent={tabOf(places.id.value) === place}
          />
        ))}
      </nav>
      <SizeChoice />
      <DeviceButton />
      <CommandButton id="help.find" icon={Search} iconOnly />
      <CommandButton id="help.keys" icon={Keyboard} iconOnly />
      <CommandButton id="game.settings" icon={Settings} iconOnly />
    </header>
  );
}
