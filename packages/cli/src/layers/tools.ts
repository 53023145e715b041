import * as host from "@machinist/host"
import { Layer } from "effect"
import { BUILT_INS } from "../built-ins.ts"

export const layer = Layer.mergeAll(host.HarnessLive, host.TestGateLive, host.NotifierLive).pipe(
  Layer.provideMerge(Layer.merge(host.SandboxLive, host.PluginsLive(BUILT_INS))),
  Layer.provideMerge(host.SecretsLive),
)
