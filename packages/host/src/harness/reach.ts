import { existsSync, lstatSync } from "node:fs"
import { extname, join } from "node:path"
import { Project, Refusal } from "@machinist/core"
import { permittedHosts } from "@machinist/plugin"
import { Effect } from "effect"
import { privateFolder } from "../sandbox/disk.ts"
import { expandPath, installationOf, locateExecutable } from "./paths.ts"
import type { Plan, Selected } from "./select.ts"

const isPresent = (path: string) => {
  try {
    return Boolean(lstatSync(path))
  } catch {
    return false
  }
}

/** What the sandbox must open and hide for a call: the manifest, the executables and the task's state. */
export const reachOf = ({ plugin, permissions, login }: Selected, { call, invocation, executable }: Plan) =>
  Effect.gen(function* () {
    const { root } = yield* Project
    const hidden = (invocation.hide ?? []).filter((path) => isPresent(join(call.workshop, path)))
    if (hidden.length > 0 && !call.confined)
      return yield* new Refusal({
        message: `${plugin.name} would run code from this repository's ${hidden.join(" and ")}, which only the sandbox can hide.`,
        next: "Set `sandbox.mode: required` in machinist.yaml, or choose another harness.",
      })

    const absolute = (paths: ReadonlyArray<string> = []) => paths.flatMap((path) => expandPath(path, root) ?? [])
    const isLogin = (path: string) => login?.files?.some((file) => file.path === path)
    const write = absolute(permissions.write?.filter((path) => !isLogin(path)))
    // The sandbox can open only what exists, and a harness's folder doesn't before its first run.
    const missingFolders = write.filter((path) => extname(path) === "" && !existsSync(path))
    yield* Effect.forEach(missingFolders, privateFolder)
    const executables = [executable, ...(permissions.run ?? []).flatMap((name) => locateExecutable(name, root) ?? [])]

    return {
      net: permittedHosts(permissions, process.env),
      read: [...new Set([...absolute(permissions.read), ...executables.flatMap(installationOf)])],
      write: [call.state, ...write],
      hide: hidden.map((path) => join(call.workshop, path)),
    }
  })
