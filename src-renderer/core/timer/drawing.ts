// Pictures of the puzzles that are not cubes, from the drawings and the models of cubing.js.
import type { KPattern } from "cubing/kpuzzle";

/** A sticker is named by its kind of piece, the piece's place, and its side of the piece. */
const STICKER = /<[^>]* id="((\w+)-l(\d+)-o(\d+))"[^>]*>/g;
const FILL = / fill="([^"]*)"/;

/** The page's policy forbids styles in markup, so they become attributes. */
function withoutStyles(svg: string): string {
  return svg
    .slice(svg.indexOf("<svg"))
    .replace(/<(style|title|desc)\b[\s\S]*?<\/\1>/g, "")
    .replace(/style="fill: ?([^;"]*);?"/g, 'fill="$1"')
    .replaceAll('class="sticker"', 'stroke="#000" stroke-width="1.5" stroke-linejoin="round"');
}

function painted(svg: string, { kpuzzle, patternData }: KPattern): string {
  const colours = new Map([...svg.matchAll(STICKER)].map(([tag, id]) => [id, FILL.exec(tag)?.[1]]));
  return svg.replace(STICKER, (tag, _id, orbit: string, place: string, side: string) => {
    const { pieces, orientation } = patternData[orbit];
    const sides = kpuzzle.lookupOrbitDefinition(orbit).numOrientations;
    const home = `${orbit}-l${pieces[Number(place)]}-o${(Number(side) - orientation[Number(place)] + sides) % sides}`;
    return tag.replace(FILL, ` fill="${colours.get(home)}"`);
  });
}

/** The scrambled puzzle as SVG, or nothing if the text is no scramble of it. `drawing` is the event's. */
export async function drawScrambled(drawing: string, scramble: string): Promise<string | undefined> {
  const puzzle = (await import("cubing/puzzles")).puzzles[drawing];
  const [svg, model] = await Promise.all([puzzle.svg(), puzzle.kpuzzle()]);
  try {
    return painted(withoutStyles(svg), model.defaultPattern().applyAlg(scramble));
  } catch {
    return undefined;
  }
}
