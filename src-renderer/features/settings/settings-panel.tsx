import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FACES } from "../../core/cube/face";
import { colourName, faceNames } from "../../core/language/cube-words";
import type { Text } from "../../core/language/text";
import { REACH_ACTIONS, TURN_ACTIONS } from "../../input/keymap";
import { COMMAND_IDS } from "../../shared/commands";
import type { SwitchName } from "../../shared/commands/command";
import type { Settings } from "../../shared/formats/settings";
import { commandNames, menuText } from "../../shared/i18n/commands";
import {
  keysText,
  languageNames,
  notationNames,
  presetNames,
  schemeNames,
  settingsText,
  themeNames,
} from "../../shared/i18n/settings";
import { SpeedChoice } from "../../ui/bottom-bar";
import { useApp } from "../../ui/context";
import { Choice, Switch } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { Sheet } from "../../ui/panel";
import { KeyTable } from "./key-table";
import styles from "./settings.module.css";

type ChoiceName = "language" | "theme" | "view" | "scheme" | "notation" | "keyPreset" | "firstColour";

function SettingChoice<Name extends ChoiceName>({
  name,
  label,
  options,
}: {
  name: Name;
  label: Text;
  options: Partial<Record<Settings[Name], Text>>;
}): JSX.Element {
  const { settings } = useApp();
  const entries = Object.entries(options) as [string, Text][];
  const value = settings[name].value as string;
  return (
    <Choice
      label={label}
      value={value in options ? value : entries[0][0]}
      options={entries}
      onChange={(chosen) => settings.change({ [name]: chosen })}
    />
  );
}

function SettingSwitch({
  name,
  label,
}: {
  name: SwitchName | "dim" | "stickerless";
  label: Text;
}): JSX.Element {
  const { settings } = useApp();
  return (
    <Switch
      label={label}
      checked={settings[name].value}
      onChange={(checked) => settings.change({ [name]: checked })}
    />
  );
}

function CustomColours(): JSX.Element {
  const { settings, t } = useApp();
  const colours = settings.customColours.value;
  return (
    <div class={styles.customColours}>
      {FACES.map((face) => (
        <label key={face} class="small">
          <input
            type="color"
            value={colours[face]}
            onInput={({ currentTarget }) =>
              settings.change({ customColours: { ...colours, [face]: currentTarget.value } })
            }
          />
          {t(faceNames[face])}
        </label>
      ))}
    </div>
  );
}

function Keys(): JSX.Element {
  const { keyBindings, settings, t } = useApp();
  useEffect(
    () => () => {
      keyBindings.awaitingKeyFor.value = undefined;
    },
    [],
  );
  const isChanged = Object.keys(settings.rebound.value[settings.keyPreset.value]).length > 0;
  return (
    <>
      <SettingChoice name="keyPreset" label={settingsText.layout} options={presetNames} />
      <div>
        <Fold title={t(keysText.turns)}>
          <KeyTable actions={TURN_ACTIONS} editable />
        </Fold>
        <Fold title={t(keysText.layers)}>
          <KeyTable actions={REACH_ACTIONS} editable />
        </Fold>
        <Fold title={t(keysText.commands)}>
          <KeyTable actions={COMMAND_IDS} editable />
        </Fold>
      </div>
      <button type="button" disabled={!isChanged} onClick={() => keyBindings.restoreDefaults()}>
        {t(keysText.restore)}
      </button>
    </>
  );
}

export function SettingsPanel(): JSX.Element {
  const { settings, shown, t } = useApp();
  const views = {
    "3d": commandNames["view.3d"],
    flat: commandNames["view.flat"],
    net: commandNames["view.net"],
  };
  const colours = Object.fromEntries(
    Object.values(shown.chosenScheme.value.palette).map((colour) => [colour, colourName(colour)]),
  );
  return (
    <Sheet title={commandNames["game.settings"]}>
      <SettingChoice name="language" label={settingsText.language} options={languageNames} />
      <SettingChoice name="theme" label={settingsText.theme} options={themeNames} />
      <SettingSwitch name="sound" label={commandNames["view.sound"]} />
      <h3>{t(settingsText.cube)}</h3>
      <SettingChoice name="view" label={menuText.view} options={views} />
      <SettingChoice name="scheme" label={settingsText.colours} options={schemeNames} />
      {settings.scheme.value === "custom" && <CustomColours />}
      <SettingSwitch name="stickerless" label={settingsText.stickerless} />
      <SettingChoice name="notation" label={settingsText.notation} options={notationNames} />
      <SpeedChoice />
      <SettingSwitch name="letters" label={commandNames["view.letters"]} />
      <SettingSwitch name="map" label={commandNames["view.map"]} />
      <SettingSwitch name="pad" label={commandNames["view.pad"]} />
      <h3>{t(settingsText.tutor)}</h3>
      <SettingChoice
        name="firstColour"
        label={settingsText.firstColour}
        options={{ automatic: settingsText.automatic, ...colours }}
      />
      <SettingSwitch name="dim" label={settingsText.dim} />
      <h3>{t(settingsText.keys)}</h3>
      <Keys />
    </Sheet>
  );
}
