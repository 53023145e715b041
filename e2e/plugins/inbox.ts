import { text } from "node:stream/consumers"
import { onTestFinished } from "vitest"
import { serve } from "../support/http.ts"

/** A loopback server that keeps what it is sent. Without a status it never answers. */
export async function inbox(answer: { status?: number; headers?: Record<string, string> } = { status: 200 }) {
  const requests = []
  const { url, stop } = await serve(async (request, response) => {
    requests.push({ method: request.method, path: request.url, headers: request.headers, body: await text(request) })
    if (answer.status) response.writeHead(answer.status, answer.headers).end()
  })
  onTestFinished(stop)
  return { url, requests, payloads: () => requests.map(({ body }) => JSON.parse(body)) }
}
