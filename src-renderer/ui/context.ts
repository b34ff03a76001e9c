import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app/app";
import type { CreateFeature } from "../app/feature-loader";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("A component was drawn outside the window.");
  return app;
}

/** A feature's state, by the function that makes it. */
export function useFeature<Made extends object>(create: CreateFeature<Made>): Made {
  return useApp().features.get(create);
}
