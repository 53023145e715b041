export { TestGateLive } from "./gate/live.ts"
export { SandboxLive } from "./sandbox/live.ts"
export { Sandbox } from "./sandbox/sandbox.ts"
export { SecretsLive } from "./secrets/live.ts"
