import { found } from "../../model/basics.ts"
import { checkUrl } from "../../model/ids.ts"
import { type CheckRun, overallState, type Repository, type Status } from "../../model/repository.ts"
import type { Routes } from "../route.ts"
import * as shape from "../shapes.ts"

const status = ({ id, context, state, description, url, at }: Status) => ({
  id,
  context,
  state,
  description,
  target_url: url,
  created_at: at,
  updated_at: at,
})

const withCreator = (given: Status) => ({ ...status(given), creator: shape.user(given.creator) })

const checkRun = (repository: Repository, run: CheckRun) => ({
  id: run.id,
  name: run.name,
  head_sha: run.commit,
  status: run.conclusion ? "completed" : "in_progress",
  conclusion: run.conclusion,
  output: { ...run.output, annotations_count: run.annotations?.length ?? 0 },
  html_url: checkUrl(repository, run),
  details_url: checkUrl(repository, run),
  started_at: run.at,
  completed_at: run.conclusion && run.at,
})

export const checkRoutes: Routes = {
  "POST /repos/{owner}/{repo}/statuses/{sha}": async ({ repository, params, who, body }) => {
    const { state, context = "default", description = null, target_url: url = null } = body
    const commit = await repository.commit(params.sha)
    return withCreator(repository.postStatus(who, { commit, state, context, description, url }))
  },
  "GET /repos/{owner}/{repo}/commits/{ref}/statuses": async ({ repository, params, page }) => {
    const sha = await repository.commit(params.ref)
    return page(repository.statuses.filter(({ commit }) => commit === sha).reverse()).map(withCreator)
  },
  "GET /repos/{owner}/{repo}/commits/{ref}/status": async ({ repository, params, page }) => {
    const sha = await repository.commit(params.ref)
    const { statuses } = repository.checksOf(sha)
    const state = overallState(statuses.map((each) => each.state))
    return { sha, state, total_count: statuses.length, statuses: page(statuses).map(status) }
  },
  "GET /repos/{owner}/{repo}/commits/{ref}/check-runs": async ({ repository, params, page }) => {
    const { runs } = repository.checksOf(await repository.commit(params.ref))
    return { total_count: runs.length, check_runs: page(runs).map((run) => checkRun(repository, run)) }
  },
  "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs": ({ repository, params }) => {
    const job = found(repository.checkRuns.find(({ id, log }) => id === Number(params.job_id) && log !== undefined))
    return new URL(`/job-logs/${job.id}`, repository.root)
  },
  "GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations": ({ repository, params, page }) => {
    const { annotations = [] } = found(repository.checkRuns.find(({ id }) => id === Number(params.check_run_id)))
    return page(annotations).map(({ line, ...rest }) => ({
      ...rest,
      start_line: line,
      end_line: line,
      annotation_level: "failure",
    }))
  },
}
