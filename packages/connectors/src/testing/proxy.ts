import { once } from "node:events";
import net from "node:net";
import { onTestFinished } from "vitest";

/**
 * Stands before a server on loopback, and drops its connections once `up` bytes have gone to the server, or `down` have
 * come from it. From then on it drops every connection, unless it `recovers`.
 */
export async function droppingProxy(port, { up = Infinity, down = Infinity, recovers = false }) {
  const left = { up, down };
  const state = { port: 0, dropped: false };
  const sockets = new Set();
  const dropAll = () => {
    for (const socket of sockets) socket.destroy();
  };
  const forward = (from, to, way) => {
    sockets.add(from);
    from.on("error", () => {}).on("close", () => to.end());
    from.on("data", (chunk) => {
      left[way] -= chunk.length;
      if (left[way] > 0 || (recovers && state.dropped)) return void to.write(chunk);
      state.dropped = true;
      dropAll();
    });
  };
  const proxy = net.createServer((client) => {
    if (state.dropped && !recovers) return void client.destroy();
    const server = net.connect(port, "127.0.0.1");
    forward(client, server, "up");
    forward(server, client, "down");
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    dropAll();
    proxy.close();
  });
  state.port = proxy.address().port;
  return state;
}
