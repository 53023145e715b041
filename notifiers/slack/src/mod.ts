import { checkVariable, defineNotifier, requireVariable } from "@machinist/plugin"

/** Slack reads `<!channel>` and `<url|label>` as commands even where formatting is off. */
const asText = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")

/** Posts to a Slack incoming webhook. */
export default defineNotifier({
  name: "slack",
  options: {
    url_env: {
      type: "string",
      description: "The variable that holds the incoming webhook's URL.",
      default: "SLACK_WEBHOOK_URL",
      check: checkVariable,
    },
  },
  permissions: ({ url_env }) => ({ env: [url_env], net: [`$${url_env}`] }),
  notify: async ({ title, message, context }, host) => {
    const text = asText([...new Set([title, message, context.url])].filter(Boolean).join("\n"))
    await host.fetch(requireVariable(host, host.options.url_env), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false }),
    })
  },
})
