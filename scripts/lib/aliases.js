import path from "node:path";
import { root } from "./checkout.js";

/**
 * gan-web-bluetooth ships its protocol classes, but does not export them. Its version is therefore pinned.
 * tsconfig.json has the same path for their types.
 */
export const ALIASES = { "gan-web-bluetooth": path.join(root, "node_modules/gan-web-bluetooth/src") };
