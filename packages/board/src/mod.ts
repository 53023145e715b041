export { type BoardOptions, serveBoard } from "./serve.ts"
