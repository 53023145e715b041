import { HarnessLive, NotifierLive, PluginsLive, SandboxLive, SecretsLive, TestGateLive } from "@machinist/host"
import { Layer } from "effect"
import { BUILT_INS } from "../built-ins.ts"

export const layer = Layer.mergeAll(HarnessLive, TestGateLive, NotifierLive).pipe(
  Layer.provideMerge(Layer.merge(SandboxLive, PluginsLive(BUILT_INS))),
  Layer.provideMerge(SecretsLive),
)
