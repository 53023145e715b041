import { render } from "preact"
import { takeToken } from "./api.ts"
import { App } from "./app.tsx"

takeToken()
// Pasting a new link into an open tab changes only the fragment.
addEventListener("hashchange", () => takeToken() && location.reload())
render(<App />, document.body)
