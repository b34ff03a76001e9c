import { expose } from "comlink";
import { ShortTables } from "./core/solver/short-tables";
import { jobRunner } from "./features/run-job";

expose(jobRunner(new ShortTables(async (file) => (await fetch(`/tables/${file}`)).arrayBuffer())));
