import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pictureOf } from "../../core/cases/pictures";
import { caseNamed } from "../../core/cases/sets";
import type { Face } from "../../core/cube/face";
import { useApp } from "../../ui/context";
import { DiagramPicture } from "../tutor";

/** A case as its algorithm holds it. */
export function CasePicture({
  name,
  firstColour = "U",
}: {
  name: string;
  firstColour?: Face;
}): JSX.Element | null {
  const scheme = useApp().shown.chosenScheme.value;
  const diagram = useMemo(() => {
    const found = caseNamed(name);
    return found && pictureOf(found);
  }, [name]);
  return diagram ? <DiagramPicture diagram={diagram} scheme={scheme} firstColour={firstColour} /> : null;
}
