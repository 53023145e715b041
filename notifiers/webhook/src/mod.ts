import { checkVariable, defineNotifier, requireVariable } from "@machinist/plugin"

/** Posts the notification as one JSON object. */
export default defineNotifier({
  name: "webhook",
  options: {
    url_env: {
      type: "string",
      description: "The variable that holds the URL.",
      default: "MACHINIST_NOTIFICATION_WEBHOOK_URL",
      check: checkVariable,
    },
    authorization_env: {
      type: "string",
      description: "The variable that holds the Authorization header.",
      check: checkVariable,
    },
  },
  permissions: ({ url_env, authorization_env }) => ({
    env: authorization_env ? [url_env, authorization_env] : [url_env],
    net: [`$${url_env}`],
  }),
  notify: async (notification, host) => {
    const { url_env, authorization_env } = host.options
    const url = requireVariable(host, url_env)
    const authorization = authorization_env && requireVariable(host, authorization_env)
    if (authorization && !/^https:/i.test(url)) throw new Error("An Authorization header needs an https URL.")
    await host.fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...(authorization && { authorization }) },
      body: JSON.stringify(notification),
    })
  },
})
