/** The kernel gives up after as many. */
const MOST_HOPS = 40

/** Follows a link through the tree's other links, as the kernel would. */
const leavesTree = (path: string, targetOf: (path: string) => string | undefined) => {
  const at: Array<string> = []
  const ahead = path.split("/")
  let hops = 0
  for (let part = ahead.shift(); part !== undefined; part = ahead.shift()) {
    if (part === "" || part === ".") continue
    if (part.toLowerCase() === ".git" || (part === ".." && at.pop() === undefined)) return true
    if (part === "..") continue
    const target = targetOf([...at, part].join("/"))
    if (target === undefined) at.push(part)
    else if (target.startsWith("/") || ++hops > MOST_HOPS) return true
    else ahead.unshift(...target.split("/"))
  }
  return false
}

/** The links that lead out of the tree or into its git folder. */
export const escapingLinks = (links: ReadonlyMap<string, string>) => {
  const folded = new Map([...links].map(([path, target]) => [path.toLowerCase(), target]))
  // The branch may be checked out where case matters and where it doesn't.
  const lookups = [(path: string) => links.get(path), (path: string) => folded.get(path.toLowerCase())]
  return [...links].flatMap(([path, target]) => {
    const destination = `${path.slice(0, path.lastIndexOf("/") + 1)}${target}`
    return target.startsWith("/") || lookups.some((targetOf) => leavesTree(destination, targetOf)) ? [path] : []
  })
}
