import type { JSX } from "preact";
import { REACH_ACTIONS, TURN_ACTIONS } from "../../input/keymap";
import { COMMAND_IDS } from "../../shared/commands";
import { commandNames } from "../../shared/i18n/commands";
import { keysText } from "../../shared/i18n/settings";
import { manualText } from "../../shared/i18n/tutor";
import { useApp } from "../../ui/context";
import { CommandButton } from "../../ui/controls";
import { Fold } from "../../ui/fold";
import { NotationGuide } from "../../ui/notation-guide";
import { Sheet } from "../../ui/panel";
import { KeyTable } from "./key-table";
import { KeyboardPicture } from "./keyboard-picture";

export function KeysPanel(): JSX.Element {
  const { settings, t } = useApp();
  return (
    <Sheet title={commandNames["help.keys"]}>
      <KeyboardPicture />
      {settings.keyPreset.value === "letters" && <p class="muted small">{t(keysText.shiftNote)}</p>}
      <p class="muted small">{t(keysText.mouse)}</p>
      <Fold title={t(keysText.turns)}>
        <KeyTable actions={TURN_ACTIONS} paired />
      </Fold>
      <h3>{t(keysText.layers)}</h3>
      {settings.keyPreset.value === "letters" && <p class="muted small">{t(keysText.prefixNote)}</p>}
      <KeyTable actions={REACH_ACTIONS} />
      <h3>{t(manualText.notation)}</h3>
      <NotationGuide />
      <h3>{t(keysText.commands)}</h3>
      <KeyTable actions={COMMAND_IDS} />
      <CommandButton id="game.settings" label={keysText.change} />
    </Sheet>
  );
}
