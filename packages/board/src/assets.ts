/** The files of `../page`, with the script bundled. The CLI's build fills them in. */
declare const BOARD_PAGE: Readonly<Record<"html" | "script" | "style" | "icon", string>>

export const assets = () => {
  const { html, script, style, icon } = BOARD_PAGE
  return [
    { path: "/", contentType: "text/html; charset=utf-8", body: html },
    { path: "/board.js", contentType: "text/javascript; charset=utf-8", body: script },
    { path: "/board.css", contentType: "text/css; charset=utf-8", body: style },
    { path: "/icon.svg", contentType: "image/svg+xml", body: icon },
  ] as const
}
