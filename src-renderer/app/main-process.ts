import { connect } from "../shared/bridge";
import type { GameContract } from "../shared/game-contract";

export const main = connect<GameContract>();
