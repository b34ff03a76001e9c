// Importing and listing many solves, beside parsing the same file as JSON.

import { toCsTimerJson } from "../src-main/records/export-cstimer";
import { toCsv } from "../src-main/records/export-csv";
import { addImported } from "../src-main/records/import/add-imported";
import { readSolves } from "../src-main/records/import/read-solves";
import { Disk } from "../src-main/storage/disk";
import { Records } from "../src-main/storage/records";
import { movesByName } from "../src-renderer/core/cube/notation";
import { randomBelow, seededRandom } from "../src-renderer/core/cube/random";
import { newFolder, ratio, rounded, table, timed } from "./app/common";

const random = seededRandom(8);
const FACE_TURNS = [...movesByName(3).keys()].filter((name) => /^[URFDLB][2']?$/.test(name));
const session = { id: "evenings", name: "Evenings", puzzle: "333", kind: "real" };

const randomSolve = (number) => ({
  id: `solve-${number}`,
  session: session.id,
  puzzle: "333",
  date: 1.7e12 + number * 6e4,
  ms: 10_000 + randomBelow(random, 10_000),
  penalty: "none",
  assisted: false,
  scramble: Array.from({ length: 20 }, () => FACE_TURNS[randomBelow(random, 18)]).join(" "),
  comment: "",
  phases: [],
  moves: "",
  times: "",
});

const openBook = (folder) => new Records(new Disk(folder, console.error)).open();
const importInto = (book, text) =>
  addImported(book, readSolves(text, { fileName: "", dayFirst: false }).value);

async function measure(count, write) {
  const records = Array.from({ length: count }, (_, number) => randomSolve(number));
  const text = write({ sessions: [session], records });
  const json = toCsTimerJson({ sessions: [session], records });
  const parseMs = await timed(() => JSON.parse(json));
  const folder = newFolder();
  const first = await openBook(folder);
  const importMs = await timed(() => importInto(first, text));
  const againMs = await timed(() => importInto(first, text));
  const [{ id }] = first.index.sessions();
  const opening = openBook(folder);
  const openMs = await timed(async () => (await opening).index.statisticsOf(id));
  const book = await opening;
  return {
    "import, ms": rounded(importMs, 0),
    "of JSON.parse": ratio(importMs, parseMs),
    "again, ms": rounded(againMs, 0),
    "read at launch, ms": rounded(openMs, 0),
    "add a solve, ms": rounded(await timed(() => book.add({ ...randomSolve(count), session: id })), 0),
    "50 rows, ms": rounded(await timed(() => book.index.statisticsOf(id).rows(count / 2, 50))),
    "peak memory, MB": rounded(process.resourceUsage().maxRSS / 1024, 0),
  };
}

table("Records", {
  "5,000, csTimer": await measure(5000, toCsTimerJson),
  "50,000, csTimer": await measure(50_000, toCsTimerJson),
  "50,000, our CSV": await measure(50_000, toCsv),
});
