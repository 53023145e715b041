import { family } from "../frame/command.ts"
import { allow } from "./plugin-allow.ts"
import { list } from "./plugin-list.ts"
import { create } from "./plugin-new.ts"
import { test } from "./plugin-test.ts"

export default family({ list, allow, new: create, test })
