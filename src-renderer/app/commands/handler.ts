import type { Size } from "../../core/cube/state";
import type { ArgumentOf, CommandId } from "../../shared/commands";
import type { Desk } from "../game/desk";

export interface Call<Id extends CommandId = CommandId> {
  /** The desk of the place that the command runs in. */
  readonly desk: Desk;
  /** The size on show when the command was given, which may have been in another place. */
  readonly size: Size;
  readonly argument: ArgumentOf<Id>;
}

/** One that returns a promise holds up the input after it; dialogs and long searches must not. */
export type Run<Id extends CommandId> = (call: Call<Id>) => unknown;

export interface Handler<Id extends CommandId> {
  readonly run: Run<Id>;
  /** These may read signals. */
  enabled?(): boolean;
  checked?(): boolean;
}

export type Handlers<Ids extends CommandId = CommandId> = { readonly [Id in Ids]: Run<Id> | Handler<Id> };
