import { once } from "node:events"
import { createServer, request } from "node:http"
import type { AddressInfo } from "node:net"
import { buffer } from "node:stream/consumers"

export interface Seen {
  method: string
  url: string
  body: string
  status?: number
}

/** `lose-reply` lets the forge carry the request out, and then drops the connection. */
export type Fault = "lose-reply" | "reset" | "bad-gateway"

export const isWrite = ({ method, body }: Seen) => method !== "GET" && !body.startsWith('{"query":"query')

/** Stands between a layer and a forge, to count requests and to spoil some. */
export async function startProxy(target: string) {
  const seen: Seen[] = []
  const proxy = { seen, url: "", spoil: (_: Seen): Fault | undefined => undefined, stop: () => {} }
  const server = createServer(async (incoming, outgoing) => {
    const body = await buffer(incoming)
    const entry: Seen = { method: incoming.method, url: incoming.url, body: body.toString() }
    seen.push(entry)
    const fault = proxy.spoil(entry)
    if (fault === "reset") return outgoing.destroy()
    if (fault === "bad-gateway") return outgoing.writeHead(502).end("<html>Bad gateway</html>")
    request(target + incoming.url, { method: incoming.method, headers: incoming.headers }, (reply) => {
      entry.status = reply.statusCode
      if (fault === "lose-reply") return reply.resume().on("end", () => outgoing.destroy())
      const location = reply.headers.location?.replace(target, proxy.url)
      reply.pipe(outgoing.writeHead(reply.statusCode, { ...reply.headers, ...(location && { location }) }))
    })
      .on("error", () => outgoing.destroy())
      .end(body)
  }).listen(0, "127.0.0.1")
  await once(server, "listening")
  proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  proxy.stop = () => server.close().closeAllConnections()
  return proxy
}
