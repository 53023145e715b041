import { type Account, checkLength, demand, found, invalid, nextId, now, sameName } from "./basics.ts"
import type { Review } from "./pull.ts"
import type { Label, Repository } from "./repository.ts"

/** Something written, which may have been edited since. */
class Text {
  readonly id = nextId()
  readonly createdAt = now()
  updatedAt = this.createdAt
  /** Newest first. Once there is an edit, GitHub lists the original too. */
  readonly edits: { id: number; editor: Account; at: string; body: string | null }[] = []

  constructor(
    readonly author: Account,
    public body: string | null,
  ) {
    checkLength(this.constructor.name, "body", body)
  }

  rewrite(editor: Account, body: string | null) {
    if (editor !== this.author) demand(editor, "write")
    checkLength(this.constructor.name, "body", body)
    if (body === this.body) return
    if (!this.edits.length) this.edits.push({ id: nextId(), editor: this.author, at: this.createdAt, body: this.body })
    this.updatedAt = now()
    this.edits.unshift({ id: nextId(), editor, at: this.updatedAt, body })
    this.body = body
  }
}

export class IssueComment extends Text {
  constructor(
    readonly issue: Issue,
    author: Account,
    body: string,
  ) {
    super(author, body)
  }
}

/** An entry of a timeline, by its GraphQL type. */
export interface Event {
  readonly id: number
  readonly type: string
  readonly issue: Issue
  readonly actor: Account
  readonly at: string
  readonly label?: Label
  readonly rename?: { from: string; to: string }
  readonly comment?: IssueComment
  readonly review?: Review
}

export class Issue extends Text {
  readonly number: number
  closedAt: string | null = null
  labels: Label[] = []
  timeline: Event[] = []
  /** Orders changes made within one second. */
  revision = this.id
  /** The count of API calls up to which reads don't find it yet. */
  hiddenThrough = 0

  constructor(
    readonly repository: Repository,
    author: Account,
    public title: string,
    body: string | null,
  ) {
    super(author, body || null)
    checkLength("Issue", "title", title, 256)
    if (!title.trim()) throw invalid("Issue", "title can't be blank", "title")
    this.number = repository.issues.push(this)
  }

  get open() {
    return this.closedAt === null
  }

  get url() {
    return `${this.repository.url}/issues/${this.number}`
  }

  get comments() {
    return this.timeline.flatMap((event) => event.comment ?? [])
  }

  hasLabel(name: string) {
    return this.labels.some((label) => sameName(label.name, name))
  }

  touch() {
    this.updatedAt = now()
    this.revision = nextId()
  }

  record(type: string, actor: Account, details?: Partial<Event>) {
    this.touch()
    this.timeline.push({ id: nextId(), type, issue: this, actor, at: this.updatedAt, ...details })
  }

  edit(who: Account, { title, body, state }: { title?: string; body?: string | null; state?: string }) {
    checkLength("Issue", "title", title, 256)
    if (body !== undefined && body !== this.body) {
      this.rewrite(who, body)
      this.touch()
    }
    if (title && title !== this.title) {
      if (who !== this.author) demand(who, "write")
      this.record("RenamedTitleEvent", who, { rename: { from: this.title, to: title } })
      this.title = title
    }
    if (state) this.setOpen(who, state.toLowerCase() === "open")
  }

  setOpen(who: Account, open: boolean) {
    if (who !== this.author) demand(who, "triage")
    if (open === this.open) return
    this.closedAt = open ? null : now()
    this.record(open ? "ReopenedEvent" : "ClosedEvent", who)
  }

  /** A template labels in the author's name, whoever that is. */
  addLabel(who: Account, name: string, { byTemplate = false } = {}) {
    if (!byTemplate) demand(who, "triage")
    if (this.hasLabel(name)) return
    const label = this.repository.label(name) ?? this.repository.createLabel({ name })
    this.labels.push(label)
    this.record("LabeledEvent", who, { label })
  }

  removeLabel(who: Account, name: string) {
    demand(who, "triage")
    const label = found(this.hasLabel(name) ? this.repository.label(name) : null, "Label does not exist")
    this.labels = this.labels.filter((other) => other !== label)
    this.record("UnlabeledEvent", who, { label })
  }

  comment(who: Account, body: string) {
    if (!body.trim()) throw invalid("IssueComment", "Body cannot be blank", "body")
    const comment = new IssueComment(this, who, body)
    this.repository.comments.set(comment.id, comment)
    this.record("IssueComment", who, { comment })
    return comment
  }

  deleteComment(who: Account, comment: IssueComment) {
    if (who !== comment.author) demand(who, "write")
    this.repository.comments.delete(comment.id)
    this.timeline = this.timeline.filter((event) => event.comment !== comment)
    this.touch()
  }
}
