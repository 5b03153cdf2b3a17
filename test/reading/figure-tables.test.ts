import { describe, expect, it } from "vitest";
import { inDigits } from "../../src/reading/figures/numerals.ts";
import { boundAfter, boundBefore } from "../../src/reading/figures/span.ts";
import { periodOf, unitOf } from "../../src/reading/figures/units.ts";

const pairs = (rows: string): string[][] => rows.split("|").map((row) => row.trim().split(" = "));

describe("the tables behind figures", () => {
  it.each(
    pairs(`no one = nobody | that one = that thing | fourty-two = 42 | two point five million = 2500000 | 2½ years = 2.5 years |
      two hundred and six = 206 | three thousand and fifty = 3050 | half a dozen = 6 | 2 hours 30 mins = 150 minutes |
      late 50s = aged 56-59 | twice a week = 2 times a week | three quarters = 75% | £3bn = £3000000000`),
  )("writes %s as %s", (words, digits) => expect(inDigits(words)).toBe(digits));

  it.each(
    pairs(`quid = £ | bucks = $ | euros = € | yen = ¥ | rupees = ₹ | kronor = crown | pesos = peso | chf = franc | pct = % |
      mins = minute | hrs = hour | nights = day | wks = week | fortnight = fortnight | mths = month | yrs = year |
      decades = decade | sqm = square metre | sq ft = square foot | acres = acre | ha = hectare | mi = mile |
      km = kilometre | cm = centimetre | meters = metre | yds = yard | feet = foot | inches = inch | kg = kilogram |
      g = gram | tonnes = tonne | lbs = pound | stone = stone`),
  )("reads the unit %s as %s", (word, name) => expect(unitOf(word)?.name).toBe(name));

  it.each(
    pairs(`ph = hour | a night = day | biweekly = fortnight | every 4 weeks = 4 weeks | pw = week | pcm = month |
      quarterly = quarter | per annum = year`),
  )("reads the period %s as %s", (words, name) => expect(periodOf(words)?.name).toBe(name));

  it.each(
    pairs(`just shy of = just under | a bit over = just over | not exceeding = at most | no fewer than = at least |
      younger than = under | in excess of = over | circa = about`),
  )("reads %s before a number as %s", (words, bound) => expect(boundBefore(`${words} `, false)?.bound).toBe(bound));

  it.each(pairs("and over = at least | or fewer = at most | or so = about | and a bit = just over"))(
    "reads %s after a number as %s",
    (words, bound) => expect(boundAfter(` ${words}`)?.bound).toBe(bound),
  );
});
