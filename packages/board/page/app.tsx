import { useLayoutEffect, useState } from "preact/hooks"
import { Charts } from "./floor/chart.tsx"
import { Columns } from "./floor/columns.tsx"
import { TopBar } from "./floor/top-bar.tsx"
import { type Floor, useFloor } from "./floor/use-floor.ts"
import { Blank, Loading, Notice, Sentence, Trouble } from "./parts.tsx"
import { Panel } from "./task/panel.tsx"

const issueInAddress = () => (/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : null)

/** The open task is in the address, so that Back, reload and "open in a new tab" work. */
const useSelection = () => {
  const [issue, setIssue] = useState(issueInAddress)
  useLayoutEffect(() => {
    const listener = () => setIssue(issueInAddress())
    addEventListener("hashchange", listener)
    return () => removeEventListener("hashchange", listener)
  }, [])
  return issue
}

const Tasks = (props: { readonly floor: Floor; readonly filter: string; readonly selected: number | null }) => {
  const { floor, filter, selected } = props
  if (floor.repository === null) return floor.trouble ? null : <Loading />
  if (floor.cards.length === 0) {
    const how = floor.local ? "File one with `machinist task new`" : `Give an issue the label \`${floor.triggerLabel}\``
    return <Blank title="The floor is quiet" text={`There are no open tasks. ${how}, and it appears here.`} />
  }
  const words = filter.toLowerCase().split(/\s+/)
  const cards = floor.cards.filter(({ issue, title, state, flags }) => {
    const text = `#${issue} ${title} ${state} ${flags}`.toLowerCase()
    return words.every((word) => text.includes(word))
  })
  if (cards.length === 0) return <Blank title="No task matches" text="The filter reads number, title and state." />
  return <Columns cards={cards} selected={selected} />
}

export const App = () => {
  const { floor, problem } = useFloor()
  const [filter, setFilter] = useState("")
  const selected = useSelection()
  if (problem && (!floor || problem.status === 401)) return <Blank title={problem.message} text={problem.next} />
  if (!floor) return <Loading />
  const card = floor.cards.find(({ issue }) => issue === selected)
  return (
    <>
      <TopBar floor={floor} filter={filter} onFilter={setFilter} />
      <div class="banners">
        <Trouble advice={problem ?? floor.trouble} />
        {floor.hold && (
          <Notice tone="yours">
            <p>
              <Sentence text={floor.hold} />
            </p>
          </Notice>
        )}
      </div>
      <div class={card ? "stage with-panel" : "stage"}>
        <main>
          <Tasks floor={floor} filter={filter} selected={selected} />
          <footer>
            <Charts chart={floor.chart} />
            <p class="keys">
              <kbd>↑↓←→</kbd> move <kbd>Enter</kbd> open <kbd>/</kbd> filter
            </p>
          </footer>
        </main>
        {card && <Panel key={card.issue} card={card} />}
      </div>
    </>
  )
}
