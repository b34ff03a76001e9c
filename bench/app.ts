// The real app. Name parts to run only those: `tsx bench/app.ts launch games`.
import { benchLaunch } from "./app/launch";
import { benchLongGames } from "./app/scale";
import { benchEndurance, benchTurning } from "./app/turning";

const PARTS = {
  launch: benchLaunch,
  turning: benchTurning,
  games: benchLongGames,
  endurance: benchEndurance,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
