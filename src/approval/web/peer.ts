// Whose a connection over loopback is. Only Linux tells.
import { existsSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";

/** The second has the sockets that reach an IPv4 address through IPv6. */
const TABLES = ["/proc/net/tcp", "/proc/net/tcp6"];
/** Root can read the token anyway, and relays the connections of WSL and of containers. */
const ROOT = 0;

/** As the tables spell an IPv4 address and a port. */
function endpoint(address = "", port = 0): string {
  const [word = 0] = new Uint32Array(Uint8Array.from(address.split("."), Number).buffer);
  const hex = (number: number, digits: number) => number.toString(16).toUpperCase().padStart(digits, "0");
  return `${hex(word, 8)}:${hex(port, 4)}`;
}

/** Whether the far end is known to belong to another account. */
export function isStrangers({ remoteAddress, remotePort, localAddress, localPort }: Socket): boolean {
  const [far, near] = [endpoint(remoteAddress, remotePort), endpoint(localAddress, localPort)];
  return TABLES.filter((table) => existsSync(table))
    .flatMap((table) => readFileSync(table, "latin1").split("\n"))
    .some((row) => {
      const [, from, to, , , , , owner] = row.trim().split(/\s+/);
      return from?.endsWith(far) && to?.endsWith(near) && ![ROOT, process.getuid?.()].includes(Number(owner));
    });
}
