import { once } from "node:events"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"

/** Serves on a free loopback port. A handler that rejects drops its connection. */
export async function serve(handle: (request: IncomingMessage, response: ServerResponse) => Promise<unknown>) {
  const server = createServer((request, response) => handle(request, response).catch(() => response.destroy()))
  // Closing an idle connection just as a client reuses it would be a fault that no test asked for.
  server.keepAliveTimeout = 0
  await once(server.listen(0, "127.0.0.1"), "listening")
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections()
      await once(server, "close")
    },
  }
}
