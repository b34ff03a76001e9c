// Of one file. An export that would pass them is written as several.
export const IMPORT_MEGABYTES = 300;
export const MOST_IMPORTED_LINES = 1_000_000;
