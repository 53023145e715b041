// Preloaded into machinist with `node --require`, so that the product needs no test hook.
//   KILL_AT_EVENT=N    kill -9 right after the Nth journal line, which is then on stderr
//   FULL_DISK=FILE     while that file exists, no journal line can be written
const fs = require("node:fs")

const { KILL_AT_EVENT, FULL_DISK } = process.env
const { writeFileSync } = fs
let events = 0

fs.writeFileSync = (file, content, ...rest) => {
  if (typeof file !== "number" || !/^\n?\{"v":1,"at":/.test(content)) return writeFileSync(file, content, ...rest)
  if (FULL_DISK && fs.existsSync(FULL_DISK)) {
    writeFileSync(file, content.subarray(0, 20))
    throw Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC" })
  }
  writeFileSync(file, content, ...rest)
  if (++events !== Number(KILL_AT_EVENT)) return
  fs.writeSync(2, `\nkilled at ${content}`)
  process.kill(process.pid, "SIGKILL")
}
