import path from "node:path";
import { app, type ProtocolRequest, type ProtocolResponse, protocol } from "electron";

const SCHEME = "mofang";
export const ORIGIN = `${SCHEME}://app`;

const OTHER_SOURCES = [
  "default-src 'none'",
  ...["style-src", "worker-src", "connect-src", "img-src"].map((kind) => `${kind} 'self'`),
  ...["base-uri", "form-action", "frame-ancestors"].map((kind) => `${kind} 'none'`),
].join("; ");
const PAGE_POLICY = `${OTHER_SOURCES}; script-src 'self'`;
/** A worker takes its policy from its script. One of them compiles the WebAssembly that scrambles other puzzles. */
const WORKER_POLICY = `${PAGE_POLICY} 'wasm-unsafe-eval'`;

/** Chromium's network error. */
const FILE_NOT_FOUND = -6;

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".bin": "application/octet-stream",
};

/** A file of the build. */
export function builtFile(...parts: readonly string[]): string {
  return path.join(app.getAppPath(), "out", ...parts);
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

function respond({ url }: ProtocolRequest): ProtocolResponse {
  const { host, pathname } = new URL(url);
  const type = CONTENT_TYPES[path.extname(pathname)];
  // Built files have plain names, so nothing that could climb out of their folder is let through.
  if (host !== "app" || !type || !/^(\/[\w-][\w.-]*)+$/.test(pathname)) return { error: FILE_NOT_FOUND };
  return {
    path: pathname.startsWith("/tables/") ? builtFile(pathname) : builtFile("renderer", pathname),
    headers: {
      "Content-Type": type,
      "Content-Security-Policy": pathname.endsWith(".js") ? WORKER_POLICY : PAGE_POLICY,
    },
  };
}

/** Not `protocol.handle`, its successor: that loads Node's whole fetch, which costs a tenth of the launch. */
export function servePages(): void {
  protocol.registerFileProtocol(SCHEME, (request, answer) => answer(respond(request)));
}
