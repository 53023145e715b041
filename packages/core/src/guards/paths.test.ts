import { expect, test } from "vitest"
import { isTest, isWithin, shapesTests } from "./paths.ts"

test.each([
  ...["src/a.test.ts", "src/a.spec.tsx", "__tests__/a.js", "test/parse.js", "tests/test_a.py", "app/tests.py"],
  ...["a_test.go", "tests/cli.rs", "spec/models/user_spec.rb", "src/test/java/A.java", "App/UserTests.cs"],
])("%s is a test", (path) => expect(isTest(path)).toBe(true))

test.each([
  ...["tests/fixtures/old.js", "tests/data.json", "testdata/in.txt", "src/__snapshots__/a.test.ts.snap"],
  ...["tests/__init__.py", "tests/conftest.py", "e2e/support/world.ts", "spec/fixtures/users.yml"],
])("%s may go, and a change to it is flagged", (path) =>
  expect([isTest(path), shapesTests(path)]).toEqual([false, true]),
)

test.each([
  ...["spec/parser.ts", "spec/openapi.yaml", "api-spec.json", "src/latest.ts", "src/Contest.java", "tests/README.md"],
  ...["package-lock.json", ".machinist/specs/issue-7-spec.md"],
])("%s is ordinary", (path) => expect(shapesTests(path)).toBe(false))

test("a folder holds its files, in any case, and not its namesakes'", () => {
  const paths = [".machinist", ".Machinist/specs/a.md", ".machinist-notes/a.md", "docs/.machinist/a.md"]
  expect(paths.map((path) => isWithin(path, "./.machinist/"))).toEqual([true, true, false, false])
})
