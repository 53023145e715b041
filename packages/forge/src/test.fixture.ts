import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { createServer, type IncomingMessage, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "vitest"

/** A loopback server for one test. `answer` gets the number of the request, from 0. */
export async function serve(answer: (response: ServerResponse, request: IncomingMessage, count: number) => unknown) {
  const requests: IncomingMessage[] = []
  const server = createServer((request, response) => answer(response, request, requests.push(request) - 1))
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, server }
}

export const json = (response: ServerResponse, status: number, body: unknown, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "machinist-forge-"))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export const SERVER = { name: "GitHub", repository: "acme/shop", badToken: "Log in.", weakToken: "Ask for access." }

export const connectionTo = (url: string) => ({ apiRoot: url, owner: "acme", repo: "shop", token: "canary" })
