/** The four things that people come for. Each is a tab of the window. */
export const PLACE_IDS = ["play", "learn", "myCube", "timer"] as const;
export type PlaceId = (typeof PLACE_IDS)[number];
