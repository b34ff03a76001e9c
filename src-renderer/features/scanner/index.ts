/** Reading a real cube from the camera or from photos. */
export function createScanner(): object {
  return {};
}
