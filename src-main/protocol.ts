import { readFile } from "node:fs/promises";
import path from "node:path";
import { app, protocol } from "electron";

const SCHEME = "mofang";
export const ORIGIN = `${SCHEME}://app`;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  ...["script-src", "style-src", "worker-src", "connect-src", "img-src"].map((kind) => `${kind} 'self'`),
  ...["base-uri", "form-action", "frame-ancestors"].map((kind) => `${kind} 'none'`),
].join("; ");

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

async function respond({ url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const type = CONTENT_TYPES[path.extname(pathname)];
  // Built files have plain names, so nothing that could climb out of their folder is let through.
  if (host === "app" && type && /^(\/[\w-][\w.-]*)+$/.test(pathname)) {
    const file = pathname.startsWith("/tables/") ? builtFile(pathname) : builtFile("renderer", pathname);
    const body = await readFile(file).catch(() => undefined);
    const headers = { "Content-Type": type, "Content-Security-Policy": CONTENT_SECURITY_POLICY };
    if (body) return new Response(body, { headers });
  }
  return new Response(null, { status: 404 });
}

export function servePages(): void {
  protocol.handle(SCHEME, respond);
}
