export { type BotOptions, type Links, ProvisoBot } from "./bot/bot.ts";
export { buildTeamsPackage, type TeamsPackageOptions } from "./bot/teams/package.ts";
export { type ChannelWording, loadChannelWording } from "./bot/wording.ts";
export type { Button, Citation, Input, Part, Reply, Turn } from "./domain/reply.ts";
export type { Engine, Library } from "./engine/engine.ts";
export type { Store } from "./storage/store.ts";
