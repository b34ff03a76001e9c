import { expose } from "comlink";
import { ShortTables } from "./core/search/short-tables";
import { jobRunner } from "./features/run-job";

expose(jobRunner(new ShortTables(async (file) => (await fetch(`/tables/${file}`)).arrayBuffer())));

// A failure outside a job must reach the page's `onerror`.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
