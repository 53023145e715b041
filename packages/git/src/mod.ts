export { GitLive } from "./live.ts"
export { ProjectLive } from "./project.ts"
export { gitVersion, runGit } from "./run.ts"
export type { Remote } from "./store/settings.ts"
