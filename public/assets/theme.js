// How Web Chat and its cards look. The colours are those of site.css.
const css = getComputedStyle(document.documentElement);
const [ink, soft, brand, line, good, bad, unsure, sans] = [
  "ink",
  "soft",
  "brand",
  "line",
  "good",
  "bad",
  "unsure",
  "sans",
].map((name) => css.getPropertyValue(`--${name}`).trim());

/** Web Chat's own options. */
export const styleOptions = {
  accent: brand,
  subtle: soft,
  primaryFont: sans,
  backgroundColor: "transparent",
  // A long result stops with its headline in view.
  autoScrollSnapOnPage: true,
  paddingRegular: 12,
  bubbleMaxWidth: 620,
  bubbleBorderColor: line,
  bubbleBorderRadius: 14,
  bubbleTextColor: ink,
  bubbleFromUserBackground: brand,
  bubbleFromUserBorderColor: brand,
  bubbleFromUserBorderRadius: 14,
  bubbleFromUserTextColor: "#fff",
  groupTimestamp: false,
  hideUploadButton: true,
  sendBoxBorderTop: "none",
  sendBoxButtonColor: brand,
  sendBoxHeight: 50,
  sendBoxPlaceholderColor: soft,
  sendBoxTextWrap: true,
  // The connection keeps trying by itself, and Web Chat's "Retry" would send the message a second time.
  sendTimeout: 300_000,
  transcriptVisualKeyboardIndicatorColor: brand,
};

const color = (value) => ({ default: value, subtle: soft });
const foregroundColors = {
  default: color(ink),
  accent: color(brand),
  good: color(good),
  attention: color(bad),
  warning: color(unsure),
};
const surface = (backgroundColor) => ({ backgroundColor, foregroundColors });

/** The Adaptive Cards host's options. */
export const adaptiveCardsHostConfig = {
  fontFamily: sans,
  supportsInteractivity: true,
  fontSizes: { small: 14, default: 16, medium: 18, large: 20, extraLarge: 24 },
  lineHeights: { small: 20, default: 23, medium: 26, large: 28, extraLarge: 32 },
  spacing: { small: 6, default: 10, medium: 14, large: 20, extraLarge: 28, padding: 16 },
  containerStyles: {
    default: surface("#ffffff"),
    emphasis: surface("#f6f4ee"),
    good: surface("#e2f3e7"),
    attention: surface("#fbe9e7"),
    accent: surface("#fdf3dc"),
  },
  actions: { actionsOrientation: "horizontal", actionAlignment: "left", maxActions: 100, allowTitleToWrap: true },
};
