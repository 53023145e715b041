export { ProjectLive } from "./project.ts"
export { gitVersion, runGit } from "./run.ts"
