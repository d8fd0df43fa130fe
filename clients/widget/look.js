// The operator's colour, logo and corner. A colour here is [red, green, blue], each up to 255.

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const TEXT_CONTRAST = 4.6; // WCAG asks for 4.5, and the rest covers rounding
const BLEND_STEP = 0.02;
const asCss = (colour) => `rgb(${colour.join(" ")})`;

// The colour of anything that CSS takes, such as a variable of the page's. What is see-through is laid over white.
function resolved(written, part) {
  part.style.outlineColor = written;
  const canvas = document.createElement("canvas").getContext("2d");
  for (const layer of ["white", getComputedStyle(part).outlineColor]) {
    canvas.fillStyle = layer;
    canvas.fillRect(0, 0, 1, 1);
  }
  part.style.outlineColor = "";
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

// These two are as WCAG defines them.
function luminance(colour) {
  const linear = (share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.map((channel) => linear(channel / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const levels = [one, other].map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

const inkOn = (background) => (contrast(BLACK, background) > contrast(WHITE, background) ? BLACK : WHITE);

// The colour, darkened or lightened no more than it takes.
function readableOn(background, colour) {
  const ink = inkOn(background);
  for (let share = 0; share < 1; share += BLEND_STEP) {
    const blend = colour.map((channel, at) => Math.round(channel + share * (ink[at] - channel)));
    if (contrast(blend, background) >= TEXT_CONTRAST) return blend;
  }
  return ink;
}

function paint(frame, written) {
  const brand = resolved(written, frame);
  const bubble = resolved("var(--bubble)", frame); // of the backgrounds, the hardest to stand out from
  frame.style.setProperty("--brand", asCss(brand));
  frame.style.setProperty("--on-brand", asCss(inkOn(brand)));
  frame.style.setProperty("--accent", asCss(readableOn(bubble, brand)));
}

function useColour(frame, written) {
  if (!CSS.supports("color", written))
    return console.warn(`Tertulia: data-color "${written}" is no colour. Write one such as #0a7d55.`);
  paint(frame, written);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => paint(frame, written));
}

function useCorner(frame, corner) {
  if (["left", "right"].includes(corner)) frame.dataset.corner = corner;
  else console.warn(`Tertulia: data-corner "${corner}" is no corner. Write left or right.`);
}

function useLogo(bar, src) {
  const logo = element("img", { id: "logo", src, alt: "", onerror: () => logo.remove() });
  bar.prepend(logo);
}

// The widget must be in the page by now, for its styles to be read.
function applyLook({ frame, bar }, { color, corner, logo }) {
  if (color) useColour(frame, color);
  if (corner) useCorner(frame, corner);
  if (logo) useLogo(bar, logo);
}
