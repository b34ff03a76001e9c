import type { JSX } from "preact";
import type { WallSettings } from "../../core/maze/read";
import { wallText } from "../../shared/i18n/maze";
import { say } from "../platform";
import { revise } from "../study";
import { showsWalls } from "../wall-sheet";
import { Checkbox, Slider } from "./fields";

const SHADES = ["auto", "dark", "light"] as const;

export function WallSection({ settings }: { readonly settings: WallSettings }): JSX.Element {
  const adjust = (change: Partial<WallSettings>): void => {
    // An adjustment that cannot be seen would be guesswork.
    showsWalls.value = true;
    revise({ settings: { ...settings, ...change } });
  };
  return (
    <section>
      <h3>{say(wallText.heading)}</h3>
      <Checkbox
        label={wallText.show}
        checked={showsWalls.value}
        onChange={(checked) => {
          showsWalls.value = checked;
        }}
      />
      <Checkbox
        label={wallText.sealCracks}
        checked={settings.sealCracks}
        onChange={(sealCracks) => adjust({ sealCracks })}
      />
      <label class="field">
        {say(wallText.shade)}
        <select
          value={settings.shade}
          onChange={({ currentTarget }) => adjust({ shade: SHADES[currentTarget.selectedIndex] })}
        >
          {SHADES.map((shade) => (
            <option key={shade} value={shade}>
              {say(wallText[shade])}
            </option>
          ))}
        </select>
      </label>
      <Slider
        label={wallText.sensitivity}
        min={-1}
        max={1}
        value={settings.sensitivity}
        onInput={(sensitivity) => adjust({ sensitivity })}
      />
    </section>
  );
}
