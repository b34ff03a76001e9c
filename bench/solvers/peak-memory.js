// Loaded before a program, it prints the most memory that the program held, in kilobytes, and its
// processor time, in microseconds.
import { existsSync, readFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

// On Linux, maxRSS starts from what the parent process held.
const STATUS = "/proc/self/status";
const peak = () =>
  existsSync(STATUS)
    ? readFileSync(STATUS, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]
    : process.resourceUsage().maxRSS;

function tell() {
  const { user, system } = process.cpuUsage();
  console.error(`peak ${peak()}\nprocessor ${user + system}`);
}

if (isMainThread) process.on("exit", tell);
