import { checkVariable, defineNotifier, type NotificationEvent, requireVariable } from "@machinist/plugin"

const LOOKS: Record<NotificationEvent, { readonly tags: ReadonlyArray<string>; readonly priority: number }> = {
  failure: { tags: ["rotating_light"], priority: 4 },
  approval_stale: { tags: ["warning"], priority: 3 },
  spec_ready: { tags: ["memo"], priority: 3 },
  pr_ready: { tags: ["white_check_mark"], priority: 3 },
}

/** Publishes to an ntfy topic. It uses the JSON form, so that no outside text goes into a header. */
export default defineNotifier({
  name: "ntfy",
  options: {
    server: {
      type: "string",
      description: "The server's root.",
      default: "https://ntfy.sh",
      check: (url: string) => (/^https?:\/\//.test(url) && URL.canParse(url) ? undefined : "an http or https URL"),
    },
    topic: {
      type: "string",
      description: "The topic. On a public server it is the password, so prefer `topic_env`.",
      check: (topic: string) =>
        /^[\w-]{1,64}$/.test(topic) ? undefined : "1 to 64 letters, digits, dashes or underscores",
    },
    topic_env: {
      type: "string",
      description: "The variable that holds the topic, unless `topic` is set.",
      default: "NTFY_TOPIC",
      check: checkVariable,
    },
    token_env: { type: "string", description: "The variable that holds an access token.", check: checkVariable },
  },
  permissions: ({ server, topic, topic_env, token_env }) => ({
    net: [server],
    env: [...(topic ? [] : [topic_env]), ...(token_env ? [token_env] : [])],
  }),
  notify: async ({ event, title, message, context }, host) => {
    const { server, topic_env, token_env, topic = requireVariable(host, topic_env) } = host.options
    const token = token_env && requireVariable(host, token_env)
    await host.fetch(server, {
      method: "POST",
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ topic, title, message: message || title, click: context.url, ...LOOKS[event] }),
    })
  },
})
