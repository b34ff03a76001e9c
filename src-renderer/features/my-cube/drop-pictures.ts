import { useEffect } from "preact/hooks";
import type { App } from "../../app/app";
import type { Scanner } from "../scanner";

/** While the place is on show, files dropped anywhere in the window are photos of the cube, unless they are a save. */
export function useDroppedPictures({ queue, sheet }: App, scanner: Scanner): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      const pictures = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => !name.endsWith(".mofang"));
      if (pictures.length === 0 || sheet.peek()) return;
      event.preventDefault();
      queue.enqueue(() => scanner.takePhotos(pictures));
    };
    document.addEventListener("drop", take);
    return () => document.removeEventListener("drop", take);
  }, []);
}
