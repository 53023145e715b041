import { expect, test } from "vitest"
import { permittedHosts, permittedVariables } from "./permissions.ts"

test("only listed variables that are set are permitted", () => {
  const environment = { A: "1", AB: "2", B_X: "3", B_EMPTY: "", C: "4" }
  expect(permittedVariables({ env: ["A", "B_*"] }, environment)).toEqual({ A: "1", B_X: "3" })
  expect(permittedVariables({}, environment)).toEqual({})
})

test("a URL permits its host and nothing of its path or password", () => {
  const net = ["*.a.example", "https://u:p@b.example/x", "$LOCAL", "$UNSET", "$BROKEN"]
  const hosts = permittedHosts({ net }, { LOCAL: "http://127.0.0.1:8080/v1", BROKEN: "*" })
  expect(hosts).toEqual(["*.a.example", "b.example", "127.0.0.1:8080"])
})
