const NUMERALS = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };

/** A list number as printed. `format` is its name in HTML, CSS or Word, such as "a", "lower-roman" or "upperLetter". */
export function formatNumber(value: number, format: string): string {
  if (!(value >= 1 && value < 4000)) return String(value);
  let text = String(value);
  if (/^i$|roman/i.test(format)) text = numeral(value);
  if (/^a$|letter|alpha|latin/i.test(format)) {
    text = String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
  }
  return /^[AI]$|^upper/.test(format) ? text.toUpperCase() : text;
}

function numeral(value: number): string {
  let text = "";
  let rest = value;
  for (const [digits, worth] of Object.entries(NUMERALS)) {
    text += digits.repeat(Math.floor(rest / worth));
    rest %= worth;
  }
  return text;
}
