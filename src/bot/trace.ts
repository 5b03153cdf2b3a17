import { type Activity, ActivityTypes } from "botbuilder";
import type { Trace } from "../engine/trace.ts";

/** A turn's trace as activities for the Emulator's inspector. No other channel gets any. */
export function traceActivities({ channelId }: Activity, { readings, milliseconds }: Trace): Partial<Activity>[] {
  if (channelId !== "emulator") return [];
  const activity = (name: string, value: object): Partial<Activity> => ({
    type: ActivityTypes.Trace,
    name,
    label: name,
    valueType: `proviso/${name.toLowerCase()}`,
    value,
  });
  return [...readings.map((reading) => activity("BiAE", reading)), activity("Timings", milliseconds)];
}
