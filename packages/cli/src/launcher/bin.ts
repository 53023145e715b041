#!/usr/bin/env node
// Loads the bundle's chunks with V8's compiled code from an earlier run, which saves much of the start-up time.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { Script } from "node:vm"
import { openCodeCache } from "./code-cache.ts"

/** The file name of the first chunk. It holds a hash of the whole bundle, and the build fills it in. */
declare const MAIN_CHUNK: string

const cache = openCodeCache(MAIN_CHUNK, process.argv[2] ?? "")

const load = (specifier: string): unknown => {
  if (!specifier.startsWith("./")) return require(specifier)
  const file = join(__dirname, specifier)
  // Chunks share Node's own table of modules, so each runs once, whoever loads it.
  const loaded = require.cache[file]
  if (loaded) return loaded.exports

  const source = readFileSync(file, "utf8")
  const cachedData = cache.find(specifier)
  // Only Node's loader can give a chunk a working dynamic import.
  if (!cachedData && /\bimport\s*\(/.test(source)) return require(file)

  const wrapped = `(function(exports,require,module,__filename,__dirname){${source}\n})`
  const script = new Script(wrapped, { filename: file, cachedData })
  cache.keep(specifier, script)
  const chunk: NodeJS.Module = Object.assign(Object.create(module), {
    id: file,
    filename: file,
    exports: {},
    loaded: true,
  })
  require.cache[file] = chunk
  script.runInThisContext()(chunk.exports, chunkRequire, chunk, file, __dirname)
  return chunk.exports
}

const chunkRequire = Object.assign(load, require)

load(`./${MAIN_CHUNK}`)
