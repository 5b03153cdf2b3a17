import { writeFile } from "node:fs/promises";
import type { Command } from "commander";

type Options = { organisation: string; privacyUrl: string; termsUrl: string; appVersion?: string; out: string };

/** Adds `proviso teams-package`. */
export function register(program: Command): void {
  program
    .command("teams-package")
    .description("build the app package to upload to Teams, from MicrosoftAppId and PROVISO_PUBLIC_URL")
    .requiredOption("--organisation <name>", "who runs the bot")
    .requiredOption("--privacy-url <url>", "your privacy notice")
    .requiredOption("--terms-url <url>", "your terms of use")
    .option("--app-version <version>", "raise it for each new upload (default: 1.0.0)")
    .option("--out <file>", "where to write the package", "proviso-teams.zip")
    .action(async ({ out, appVersion: version, ...operator }: Options) => {
      const settings = (await import("./settings.ts")).readSettings();
      const { MicrosoftAppId: appId, PROVISO_PUBLIC_URL: publicUrl } = settings;
      if (!appId || !publicUrl) throw new Error("Set MicrosoftAppId and PROVISO_PUBLIC_URL first: see .env.example.");
      const { buildTeamsPackage } = await import("../bot/teams/package.ts");
      const wording = (await import("../bot/wording.ts")).loadChannelWording(settings.PROVISO_CHANNEL_WORDING);
      await writeFile(out, buildTeamsPackage({ appId, publicUrl, version, ...operator }, wording));
      console.log(`Wrote ${out}. Upload it in Teams, under Apps > Manage your apps.`);
    });
}
