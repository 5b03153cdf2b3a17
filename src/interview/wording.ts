/** Everything that the bot says, by dotted key, with `{placeholders}`. */
export type Wording = Record<string, string>;

/** Gives the wording for a key, with its placeholders filled. */
export type Say = (key: string, values?: Record<string, string | number>) => string;

/** Matches a placeholder and captures its name. */
export const PLACEHOLDER = /\{(\w+)\}/g;

/** Looks keys up in one wording. A value is put in as it is, even if it looks like a placeholder. */
export function speaker(wording: Wording): Say {
  return (key, values = {}) => {
    const text = wording[key];
    if (text === undefined) throw new Error(`The wording has no "${key}". Add it to dialogs/wording.yaml.`);
    return text.replace(PLACEHOLDER, (whole, name: string) => String(values[name] ?? whole));
  };
}
