import {
  type Activity,
  CloudAdapter,
  ConfigurationBotFrameworkAuthentication,
  type ConfigurationBotFrameworkAuthenticationOptions,
  type InvokeResponse,
  type TurnContext,
} from "botbuilder";
import { type AuthenticateRequestResult, AuthenticationConstants } from "botframework-connector";
import type { ServerSettings } from "./settings.ts";

/**
 * botbuilder's adapter with its two steps apart, so that checks can come between them.
 * Its own `process` also prints whole errors, with the messages in them, to the console.
 */
export class Adapter extends CloudAdapter {
  constructor(settings: ServerSettings) {
    const { MicrosoftAppId, MicrosoftAppType, MicrosoftAppPassword, MicrosoftAppTenantId } = settings;
    const credentials = { MicrosoftAppId, MicrosoftAppType, MicrosoftAppPassword, MicrosoftAppTenantId };
    super(new ConfigurationBotFrameworkAuthentication(MicrosoftAppId ? { ...credentials, ...keysAt(settings) } : {}));
  }

  /** Checks a call's token: its signature, expiry, audience and serviceUrl. */
  authenticate(activity: Activity, authorization: string): Promise<AuthenticateRequestResult> {
    return this.botFrameworkAuthentication.authenticateRequest(activity, authorization);
  }

  /** Runs a turn, and gives the HTTP response that it asks for, if any. */
  handle(
    caller: AuthenticateRequestResult,
    activity: Activity,
    logic: (context: TurnContext) => Promise<void>,
  ): Promise<InvokeResponse | undefined> {
    return this.processActivity(caller, activity, logic);
  }
}

/** Given one of its addresses, botbuilder forgets the defaults of all the others. */
function keysAt({ PROVISO_OPENID_METADATA_URL: url }: ServerSettings): ConfigurationBotFrameworkAuthenticationOptions {
  if (!url) return {};
  const { ToChannelFromBotLoginUrl, ToChannelFromBotOAuthScope, ToBotFromChannelTokenIssuer, OAuthUrl } =
    AuthenticationConstants;
  return {
    ToChannelFromBotLoginUrl,
    ToChannelFromBotOAuthScope,
    ToBotFromChannelTokenIssuer,
    OAuthUrl,
    ToBotFromChannelOpenIdMetadataUrl: url,
    ToBotFromEmulatorOpenIdMetadataUrl: url,
  };
}
