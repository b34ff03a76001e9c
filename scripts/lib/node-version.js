/** Vite and Electron's installer load ES modules with `require`, which 21 and 22.0 to 22.11 cannot. */
export function checkNodeVersion(version = process.versions.node) {
  const [major, minor] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  throw new Error(`Mofang needs Node 22.12 or later, or Node 20 from 20.19 on. This is Node ${version}.`);
}
