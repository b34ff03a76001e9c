/** The four things that people come for. Each is a tab of the window. */
export const TAB_IDS = ["play", "learn", "myCube", "timer"] as const;
export type TabId = (typeof TAB_IDS)[number];

/** Puzzles lie under Play's tab, but have a game of their own. */
export const PLACE_IDS = [...TAB_IDS, "puzzles"] as const;
export type PlaceId = (typeof PLACE_IDS)[number];

export function tabOf(place: PlaceId): TabId {
  return place === "puzzles" ? "play" : place;
}
