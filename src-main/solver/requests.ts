import type { SolverContract } from "../../src-renderer/shared/contracts/solver";
import type { Handlers } from "../window/ipc";
import type { Shell } from "../window/shell";
import type { ServiceCall, SolverProcess } from "./solver-process";

export function solverRequests(shell: Shell): Handlers<SolverContract> {
  // Nothing of the solvers is loaded until it is asked for.
  let loaded: Promise<SolverProcess> | undefined;
  const ask = async <T>(call: ServiceCall<T>): Promise<Awaited<T>> => {
    loaded ??= import("./solver-process").then(({ SolverProcess }) => new SolverProcess(shell));
    return await (await loaded).ask(call);
  };
  return {
    search: (search) => ask((service) => service.search(search)),
    stopSearch: () => ask((service) => service.stopSearch()),
    tableStatus: () => ask((service) => service.tableStatus()),
    makeTable: () => ask((service) => service.makeTable()),
    stopMakingTable: () => ask((service) => service.stopMakingTable()),
    removeTable: () => ask((service) => service.removeTable()),
  };
}
