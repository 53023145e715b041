import { type Pull, type Settings, sameName } from "@machinist/core"
import { Effect, Schema } from "effect"
import { type Api, REPO } from "../http/api.ts"
import { createOnce, sameText } from "../http/create-once.ts"
import { fitTitle, hasLabel, type LabelDesign, labelDropped, labelsOf } from "../rules.ts"
import { atOnce, type Lists } from "./lists.ts"
import { IssueWire, Label, listOf } from "./wire.ts"

const ON_ITEM = `${REPO}/issues/{number}/labels`

/** The two labels, and the writes that apply them. */
export const makeLabels = (api: Api, lists: Lists, settings: Settings) => {
  const { trigger, approved } = labelsOf(settings)
  const action = "list the labels"

  const ofOrganisation = Effect.flatMap(lists.known, ({ owner }) =>
    lists.all({ action, route: "GET /orgs/{org}/labels", params: { org: owner } }, Label),
  ).pipe(
    Effect.catchIf(
      ({ reason }) => reason === "not-found" || reason === "auth",
      () => Effect.succeed({ items: [] }),
    ),
  )

  /** The oldest label of that name. */
  const find = ({ name }: LabelDesign) =>
    Effect.gen(function* () {
      const named = ({ items }: { items: ReadonlyArray<typeof Label.Type> }) =>
        items.toSorted((a, b) => a.id - b.id).find((label) => sameName(label.name, name))
      return named(yield* lists.all({ action, route: `GET ${REPO}/labels` }, Label)) ?? named(yield* ofOrganisation)
    })

  /** Gitea accepts a second label of the same name, and then lists only issues that have both. So the later one goes. */
  const create = (label: LabelDesign) =>
    Effect.gen(function* () {
      const action = `create the label ${label.name}`
      const post = api.callOnce({ action, route: `POST ${REPO}/labels`, params: { ...label } }, Label)
      const created = yield* createOnce(post, find(label))
      const oldest = (yield* find(label)) ?? created
      if (oldest.id < created.id)
        yield* api.find({ action, route: `DELETE ${REPO}/labels/{id}`, params: { id: created.id } }, Schema.Void)
      return oldest
    })

  const turn = Effect.unsafeMakeSemaphore(1)
  const ensure = (label: LabelDesign) =>
    Effect.flatMap(find(label), (found) => (found ? Effect.succeed(found) : create(label))).pipe(turn.withPermits(1))

  const add = (number: number, label: string | number) =>
    api.call(
      { action: `label #${number}`, route: `POST ${ON_ITEM}`, params: { number, labels: [label] } },
      listOf(Label),
    )

  /** A name that Gitea doesn't know is accepted, and nothing happens. */
  const addApproved = (number: number) =>
    Effect.gen(function* () {
      if (!hasLabel(yield* add(number, approved.name), approved.name)) yield* add(number, (yield* ensure(approved)).id)
    })

  const removeApproved = (number: number) =>
    Effect.gen(function* () {
      const action = `remove the label from #${number}`
      for (const { id, name } of yield* api.call(
        { action, route: `GET ${ON_ITEM}`, params: { number } },
        listOf(Label),
      ))
        if (sameName(name, approved.name))
          yield* api.call({ action, route: `DELETE ${ON_ITEM}/{id}`, params: { number, id } }, Schema.Void)
    })

  const newest = (limit: number) =>
    lists
      .page(
        { action: "list the issues", route: `GET ${REPO}/issues`, params: { state: "all", type: "issues" } },
        IssueWire,
        1,
        limit,
      )
      .pipe(Effect.map(({ items }) => items))

  const createTask = ({ body, ...task }: { readonly title: string; readonly body: string }) =>
    Effect.gen(function* () {
      const title = fitTitle(task.title)
      const [label, [before]] = yield* Effect.all([ensure(trigger), newest(1)], atOnce)
      const request = {
        action: "file an issue",
        route: `POST ${REPO}/issues`,
        params: { title, body, labels: [label.id] },
      }
      const file = api.callOnce(request, IssueWire)
      const find = Effect.zipWith(newest(30), lists.viewer, (issues, viewer) =>
        issues
          .filter((issue) => issue.number > (before?.number ?? 0) && issue.user?.login === viewer?.login)
          .find((issue) => issue.title === title && sameText(issue.body ?? "", body)),
      )
      const { number, html_url: url, labels } = yield* createOnce(file, find)
      return hasLabel(labels, trigger.name) ? { number, url } : yield* labelDropped(number, trigger.name)
    })

  return {
    createTask,
    missingLabels: Effect.filter(
      [trigger, approved],
      (label) => Effect.map(find(label), (found) => !found),
      atOnce,
    ).pipe(Effect.map((labels) => labels.map(({ name }) => name))),
    ensureLabels: Effect.forEach([trigger, approved], ensure, { discard: true }),
    setApprovedLabel: ({ number }: Pull, present: boolean) => (present ? addApproved(number) : removeApproved(number)),
  }
}
