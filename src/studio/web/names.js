// What the page calls the values of the engine's lists. One that is not here goes by its own name.

import { asText } from "./state/spec.js";
import { figure, language, t, wordsFor } from "./words.js";

/** @type {Record<string, () => Record<string, string>>} */
const tables = {
  printer: () => ({ home: t("Home or school"), kdp: "Amazon KDP", ingram: "IngramSpark", lulu: "Lulu" }),
  paper: () => ({
    white: t("White, black ink"),
    cream: t("Cream, black ink"),
    colour: t("White, colour ink"),
    "standard-colour": t("White, standard colour"),
  }),
  binding: () => ({ paperback: t("Paperback"), hardcover: t("Hardcover"), coil: t("Coil") }),
  market: () => {
    const regions = new Intl.DisplayNames(language(), { type: "region" });
    const codes = { us: "US", uk: "GB", eu: "150", ca: "CA", au: "AU" };
    return Object.fromEntries(
      Object.entries(codes).map(([name, code]) => [name, name === "eu" ? t("Europe") : String(regions.of(code))]),
    );
  },
  theme: () => ({
    none: t("No theme"),
    christmas: t("Christmas"),
    dinosaurs: t("Dinosaurs"),
    "fairy-tale": t("Fairy tale"),
    farm: t("Farm"),
    halloween: t("Halloween"),
    jungle: t("Jungle"),
    ocean: t("Ocean"),
    space: t("Space"),
    sweets: t("Sweets"),
    vehicles: t("Vehicles"),
    pirates: t("Pirates"),
    unicorns: t("Unicorns"),
    "building-sites": t("Building sites"),
    pets: t("Pets"),
    easter: t("Easter"),
  }),
  age: () => ({ "3-5": "3–5", "6-8": "6–8", "9-12": "9–12", adult: t("Adult"), senior: t("Senior") }),
  terrain: () => ({
    walls: t("Walls"),
    track: t("Track"),
    road: t("Road"),
    river: t("River"),
    burrow: t("Burrow"),
    railway: t("Railway"),
    hedge: t("Hedge"),
    ice: t("Ice"),
    starway: t("Starway"),
    path: t("Plain path"),
    ribbon: t("Ribbon"),
  }),
  // As the book itself prints them.
  kind: () => ({
    classic: t("Mazes"),
    reveal: t("Hidden picture"),
    word: t("Secret word"),
    spelling: t("Spelling maze"),
    choice: t("Which way in?"),
    trail: t("Follow the trail"),
    sums: t("Question maze"),
    keys: t("Keys and locks"),
    jump: t("Number jumps"),
    floors: t("Up and down stairs"),
    collect: t("Collect them all"),
    tangle: t("Whose line is it?"),
  }),
  difficulty: () => ({
    first: t("First mazes"),
    toddler: t("Toddler"),
    easy: t("Easy"),
    medium: t("Medium"),
    hard: t("Hard"),
    expert: t("Expert"),
    extreme: t("Extreme"),
  }),
  shape: () => ({
    square: t("Square"),
    hex: t("Hexagon"),
    triangle: t("Triangle"),
    circle: t("Circle"),
    organic: t("Organic"),
    isometric: t("Walkways on a building"),
    flow: t("Flowing lines"),
    ornament: t("Ornament"),
  }),
  fitting: () => ({ upright: t("Upright"), turned: t("On its side"), filled: t("With the maze all round it") }),
  building: () => ({ castle: t("Castle"), temple: t("Temple"), ship: t("Ship") }),
  openings: () => ({
    opposite: t("Opposite"),
    corners: t("Corners"),
    random: t("Random"),
    farthest: t("Farthest"),
    centre: t("Centre"),
  }),
  template: () => ({
    classic: t("Classic"),
    kids: t("Kids"),
    "large-print": t("Large print"),
    tubes: t("Tubes"),
    worksheet: t("Worksheet"),
  }),
  "cover.design": () => ({
    classic: t("Classic"),
    scene: t("Scene"),
    letters: t("Letters"),
    route: t("Route"),
    fan: t("Fan"),
    calm: t("Calm"),
    midnight: t("Midnight"),
    mosaic: t("Mosaic"),
    adventure: t("Adventure"),
    postcards: t("Postcards"),
    porthole: t("Porthole"),
    banner: t("Banner"),
  }),
  "cover.picture_place": () => ({ front: t("Front"), wrap: t("Round the book"), inset: t("Beside the title") }),
  "cover.picture_focus": () => ({
    centre: t("Centre"),
    top: t("Top"),
    bottom: t("Bottom"),
    left: t("Left"),
    right: t("Right"),
  }),
  "cover.title_at": () => ({ top: t("Top"), middle: t("Centre"), bottom: t("Bottom") }),
};

/** @param {string} trim As a spec has it. */
function trimName(trim) {
  const [, width, height] = trim.match(/^([\d.]+)x([\d.]+)(?:in)?$/) ?? [];
  return width
    ? t("{width} × {height} in", { width: figure(Number(width)), height: figure(Number(height)) })
    : wordsFor(trim);
}

/** @param {string} key @param {any} value @returns {string} */
export function nameOf(key, value) {
  if (key === "difficulty" && typeof value === "number") return t("Level {level}", { level: value });
  if (key === "cover.palette") return t("Palette {number}", { number: value });
  if (typeof value !== "string") return asText(value);
  if (key === "trim" || key === "made_for") return trimName(value);
  return tables[key]?.()[value] ?? (/^[a-z][a-z\d-]*$/.test(value) ? wordsFor(value) : value);
}

/** A message at one field may name the values of another, as a kind at the shape's. @param {string} key @param {string} value */
export function choiceName(key, value) {
  const home = [key, "kind", "shape", "openings", "difficulty"].find((one) => tables[one]?.()[value]);
  return nameOf(home ?? key, value);
}

/** @param {number[]} levels The lowest and the highest. */
export const levelsName = ([from, to]) =>
  from === to ? t("Level {level}", { level: from }) : t("Levels {from}–{to}", { from, to });
