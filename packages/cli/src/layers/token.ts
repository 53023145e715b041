import { Context } from "effect"

/** The forge's token, for Secrets to hold. The local forge has none. */
export class ForgeToken extends Context.Tag("machinist/ForgeToken")<ForgeToken, string | null>() {}
