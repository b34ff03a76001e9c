// The package's own types would bring all of Node's into the page.
export default function crc(bytes: Uint8Array): number;
