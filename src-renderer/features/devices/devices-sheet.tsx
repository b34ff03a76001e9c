import { AudioLines, Bluetooth } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { deviceProblems, deviceText } from "../../shared/i18n/devices";
import { useApp } from "../../ui/context";
import { CommandButton, Switch } from "../../ui/controls";
import { Sheet } from "../../ui/panel";
import { readAddress } from "./address";
import { type Attached, makeAttached } from "./attached";
import type { Device } from "./device";
import styles from "./devices.module.css";
import { Stackmat } from "./stackmat";
import { Battery } from "./status";
import { makeTilt } from "./tilt";
import { Wireless } from "./wireless";

function AddressForm({ device, tried }: { device: Wireless; tried: string }): JSX.Element {
  const { t } = useApp();
  const [typed, setTyped] = useState(tried);
  const [isWrong, setWrong] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const address = readAddress(typed);
    setWrong(!address);
    if (address) void device.connect(address);
  };
  return (
    <form class={styles.address} onSubmit={submit}>
      <label class="field">
        <span>{t(deviceText.address)}</span>
        <input
          value={typed}
          aria-invalid={isWrong}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {isWrong && <p role="alert">{t(deviceProblems.notAnAddress)}</p>}
      <button type="submit" class="primary">
        {t(deviceText.tryAgain)}
      </button>
    </form>
  );
}

function TiltControls({ attached }: { attached: Attached }): JSX.Element {
  const { features, t } = useApp();
  const { content, change } = attached.memory.document;
  const tilts = !content.value.holdsStill;
  return (
    <>
      <Switch label={deviceText.tilts} checked={tilts} onChange={(isOn) => change({ holdsStill: !isOn })} />
      {tilts && (
        <>
          <button type="button" onClick={() => features.get(makeTilt).lineUp()}>
            {t(deviceText.lineUp)}
          </button>
          <p class="muted small">{t(deviceText.howToLineUp)}</p>
        </>
      )}
    </>
  );
}

function DeviceCard({ attached, device }: { attached: Attached; device: Device }): JSX.Element {
  const { features, t } = useApp();
  const problem = device.problem.value;
  const isCube = device === attached.cube.value;
  return (
    <div class={problem ? "card problem" : "card"}>
      <h3>
        {device.name}
        <span role="status">
          {device.battery.value === undefined || device.status.value !== "connected" ? (
            t(deviceText.status[device.status.value])
          ) : (
            <Battery percent={device.battery.value} />
          )}
        </span>
      </h3>
      {problem && <p role="alert">{t(problem.message)}</p>}
      {problem?.address !== undefined && device instanceof Wireless ? (
        <AddressForm device={device} tried={problem.address} />
      ) : (
        problem && (
          <button type="button" class="primary" onClick={() => device.connect()}>
            {t(deviceText.tryAgain)}
          </button>
        )
      )}
      {isCube && <CommandButton id="device.markSolved" />}
      {isCube && features.get(makeTilt).isSensed.value && <TiltControls attached={attached} />}
      <button type="button" onClick={() => attached.remove(device)}>
        {t(deviceText.disconnect)}
      </button>
    </div>
  );
}

function InReach({ attached }: { attached: Attached }): JSX.Element {
  const { t } = useApp();
  const { inReach, problem } = attached.finder;
  const isNew = (name: string): boolean =>
    !attached.all.value.some((device) => device.name === name.trim() && device.status.value === "connected");
  return (
    <>
      <h3>{t(deviceText.inReach)}</h3>
      {inReach.value
        ?.filter(({ name }) => isNew(name))
        .map((device) => (
          <button key={device.id} type="button" class="way" onClick={() => attached.choose(device)}>
            <Bluetooth />
            <b>{device.name.trim()}</b>
          </button>
        ))}
      {inReach.value && <p class="muted">{t(deviceText.looking)}</p>}
      {problem.value && (
        <p class="card problem" role="alert">
          {t(problem.value)}
        </p>
      )}
      <button type="button" class={styles.again} onClick={() => attached.look()}>
        {t(deviceText.lookAgain)}
      </button>
    </>
  );
}

/** It looks for devices only while it is open. */
export function DevicesSheet(): JSX.Element {
  const { features, t } = useApp();
  const attached = features.get(makeAttached);
  useLayoutEffect(() => {
    attached.isListed = true;
    return () => {
      attached.isListed = false;
      attached.finder.choose("");
    };
  }, []);
  return (
    <Sheet title={deviceText.title}>
      {attached.all.value.map((device) => (
        <DeviceCard key={device.name} attached={attached} device={device} />
      ))}
      <InReach attached={attached} />
      {!attached.all.value.some((device) => device instanceof Stackmat) && (
        <>
          <h3>{t(deviceText.byCable)}</h3>
          <button type="button" class="way" onClick={() => attached.addStackmat()}>
            <AudioLines />
            <span>
              <b>{t(deviceText.stackmat)}</b>
              <span class="muted small">{t(deviceText.onMicrophone)}</span>
            </span>
          </button>
        </>
      )}
    </Sheet>
  );
}
