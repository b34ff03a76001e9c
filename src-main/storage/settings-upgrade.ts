import * as v from "valibot";
import type { Upgrade } from "../../src-renderer/shared/formats/stored-format";

const holdingDraft = v.looseObject({
  settings: v.looseObject({
    draft: v.object({ stickers: v.string(), palette: v.looseObject({}), open: v.boolean() }),
  }),
  documents: v.optional(v.array(v.unknown()), []),
});

/** Version 1 of the settings kept the colour editor's work, and so did backups. It becomes the editor's document. */
export function withDraftAsDocument({ reopens }: { reopens: boolean }): Upgrade {
  return (older) => {
    const parsed = v.safeParse(holdingDraft, older);
    if (!parsed.success) return older;
    const { draft, ...settings } = parsed.output.settings;
    const { open, stickers, palette } = draft;
    const size = Math.sqrt(stickers.length / 6);
    const isOpen = open && reopens;
    const documents = [
      ...parsed.output.documents,
      {
        format: "mofang-drafts",
        version: 1,
        size: isOpen ? size : undefined,
        drafts: [{ stickers, palette }],
      },
      ...(isOpen ? [{ format: "mofang-my-cube", version: 1, screen: "editor", pace: 4 }] : []),
    ];
    return { ...older, settings: isOpen ? { ...settings, place: "myCube" } : settings, documents };
  };
}
