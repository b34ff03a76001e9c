import { BatteryFull, BatteryLow, BatteryMedium, Bluetooth, BluetoothOff, Timer } from "lucide-preact";
import type { JSX } from "preact";
import { deviceText } from "../../shared/i18n/devices";
import { useApp } from "../../ui/context";
import { makeAttached } from "./attached";
import styles from "./devices.module.css";

const LOW_PERCENT = 15;
const FULL_PERCENT = 70;

export function Battery({ percent }: { percent: number }): JSX.Element {
  const isLow = percent <= LOW_PERCENT;
  const Icon = isLow ? BatteryLow : percent < FULL_PERCENT ? BatteryMedium : BatteryFull;
  return (
    <span class={`${styles.battery} ${isLow ? "bad" : ""}`} title={useApp().t(deviceText.battery(percent))}>
      <Icon />
      {percent}%
    </span>
  );
}

/** In the header: each device that has answered, and its battery. */
export function Status(): JSX.Element {
  const { commands, features, t } = useApp();
  const devices = features.get(makeAttached).all.value.filter(({ kind }) => kind.value);
  return (
    <button
      type="button"
      class={`quiet ${styles.status}`}
      title={t(deviceText.title)}
      onClick={() => commands.run("device.connect")}
    >
      {devices.map(({ name, kind, status, battery }) => {
        const isAwake = status.value === "connected";
        const Icon = kind.value === "timer" ? Timer : isAwake ? Bluetooth : BluetoothOff;
        return (
          <span key={name} class={styles.device}>
            <Icon />
            <span class={styles.name}>{name}</span>
            {isAwake && battery.value !== undefined && <Battery percent={battery.value} />}
            <span class={isAwake ? "visually-hidden" : "muted"}>{t(deviceText.status[status.value])}</span>
          </span>
        );
      })}
    </button>
  );
}
