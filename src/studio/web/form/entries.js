// The order of the form's fields, with the common things first, and their names. Every key of the engine's table has a
// field: one that is not listed here comes last, under its own name.

import { html } from "htm/preact";

import { levelsName } from "../names.js";
import { useStudio } from "../parts/hooks.js";
import { choicesIn } from "../state/schema.js";
import { ages } from "../state/jobs.js";
import { each } from "../state/spec.js";
import { language, t, wordsFor } from "../words.js";
import { controlFor } from "./automatic.js";
import { ClassList } from "./class-list.js";
import * as controls from "./controls.js";
import { FontUpload, JsonUpload, PdfUpload, PictureUpload, TableUpload } from "./files.js";
import { designs, Kinds, Outline, palettes, SearchButton, terrains, themes } from "./gallery.js";
import { commaList, listOf, orNone, ramp } from "./lists.js";
import { Mix } from "./mix.js";
import { Photo } from "./photo.js";

/**
 * @typedef {import("./controls.js").Control} Control
 * @typedef {import("./controls.js").Choice} Choice
 * @typedef {import("../state/schema.js").Keys} Keys
 *
 * @typedef {object} Entry One field of the form.
 * @property {string} key
 * @property {string} label
 * @property {Control} [Control] By default, the one that suits the key's schema.
 * @property {boolean} [half] Two such share a line.
 * @property {string} [help]
 * @property {(valueOf: (key: string) => any) => boolean} [matters] If not, the field is hidden while it is empty.
 *
 * @typedef {ReturnType<typeof formFor>} Form
 */

const { choice, Derived, Flag, helped, labelled, line, menu, menuOrText, number, PageOfWords, Slider, text, yesOrNo } =
  controls;

/** The engine writes these itself, when it is asked to. */
const unasked = ["changes", "accept_changes", "word_language"];

/** @type {(key: string, label: string, Control?: Control, help?: string) => Entry} */
const wide = (key, label, Control, help) => ({ key, label, Control, help });
/** @type {typeof wide} */
const half = (...parts) => ({ ...wide(...parts), half: true });

const trims = () =>
  labelled("trim", ["letter", "a4", "a5", "5.5x8.5", "6x9", "7x10", "8x10", "8.25x11", "8.5x8.5", "8.5x11"]);

/** @returns {Choice[]} */
const answers = () => [
  [true, t("As many as fit")],
  ...[1, 2, 4, 6, 9].map((count) => /** @type {Choice} */ ([{ per_page: count }, t("{count} on a page", { count })])),
  [false, t("None")],
];

/** @param {Keys} keys @returns {Control} */
function languages(keys) {
  const names = new Intl.DisplayNames(language(), { type: "language" });
  /** @type {Choice[]} */
  const choices = keys
    .schemaAt("language")
    .examples.map((/** @type {string} */ tag) => [tag, wordsFor(names.of(tag) ?? tag)]);
  const Control = menuOrText(
    choices.sort(([, one], [, other]) => one.localeCompare(other)),
    "pt-BR",
  );
  return (setting) => html`
    <${Control} ...${setting} schema=${{ default: "en" }} />
  `;
}

/** With a size, a difficulty is not the level that the mazes have. @param {Keys} keys @returns {Control} */
function difficulty(keys) {
  const schema = keys.schemaAt("difficulty");
  const { minimum, maximum } = schema.anyOf.find((/** @type {any} */ one) => one.maximum);
  const levels = [...choicesIn(schema), ...Array.from({ length: maximum - minimum + 1 }, (_, i) => minimum + i)];
  const Ramp = ramp(
    menu(labelled("difficulty", levels, t("Not set"))),
    menu(labelled("difficulty", levels, t("The same"))),
  );
  return (setting) => {
    const { planning, history } = useStudio();
    const section = planning.sections.value[history.ids.value.indexOf(setting.section ?? 0)];
    const note =
      section?.relative &&
      section.levels &&
      t("The size decides the real level: {levels}.", { levels: levelsName(section.levels) });
    return html`
      <${Ramp} ...${setting} />
      ${
        note &&
        html`
          <small>${note}</small>
        `
      }
    `;
  };
}

/** @param {Keys} keys */
const basics = (keys) => [
  wide("title", t("Title"), Derived),
  wide("subtitle", t("Subtitle"), Derived),
  half("author", t("Author")),
  half("hero.name", t("Child's name")),
  half("printer", t("Printer")),
  half("trim", t("Page size"), menuOrText(trims(), "170x240mm")),
  wide("theme", t("Theme"), helped(themes(t("No theme")), JsonUpload)),
  half("language", t("Language"), languages(keys)),
  half("solutions", t("Answers"), menu(answers())),
];

const cover = () => [
  wide("cover.design", t("Design"), designs()),
  half("cover.palette", t("Palette"), palettes()),
  half("cover.colour", t("Colour"), helped(text(t("The design's")), controls.Swatch)),
  wide("cover.blurb", t("Words on the back")),
  wide("cover.badges", t("Badges"), orNone(listOf(line(t("Facts about the book"))), t("No badges"))),
  wide("cover.picture", t("Picture"), helped(text(t("None")), PictureUpload)),
  half("cover.picture_place", t("Place of the picture"), choice(t("By its shape"))),
  half("cover.picture_focus", t("Part to keep")),
  half("cover.title_at", t("Place of the title"), choice(t("As usual"))),
  half("cover.text", t("Title on the front"), yesOrNo(t("As usual"))),
  half("cover.mazes", t("Mazes to show"), commaList("3, 20, 41")),
  half("cover.numbered", t("Volume number"), yesOrNo(t("As usual"))),
  half("cover.spine", t("Spine width"), text(t("From the pages"))),
];

const printing = () => [
  half("paper", t("Paper")),
  half("binding", t("Binding"), choice(t("Paperback"))),
  half("price", t("Price"), number(t("For the royalty"))),
  half("market", t("Market"), choice(labelled("market", ["us"])[0][1])),
  half("bleed", t("Bleed"), Flag),
  half("one_sided", t("One-sided"), Flag),
  wide("line_art", t("Pictures as outlines to colour"), yesOrNo(t("As usual"))),
  wide("show_levels", t("Print the levels"), yesOrNo(t("As usual"))),
  wide("template", t("Template"), helped(choice(t("To suit the book")), JsonUpload, FontUpload)),
  half("total_pages", t("Exact page count"), number(t("Any"))),
];

const pdfs = () => listOf(helped(text(t("None")), PdfUpload));

const frontMatter = () => [
  wide("front_matter.title_page", t("Title page"), yesOrNo(t("As usual"))),
  wide("front_matter.copyright", t("Copyright page"), PageOfWords),
  half("front_matter.isbn", "ISBN"),
  half("year", t("Year")),
  wide("front_matter.belongs_to", t("Owner's name page"), PageOfWords),
  wide("front_matter.how_to_play", t("How to play"), PageOfWords),
  wide("front_matter.map", t("Map of the journey"), yesOrNo(t("As usual"))),
  wide("hero.picture", t("The hero of every scene"), helped(text(t("As the theme")), SearchButton)),
  wide("front_matter.contents", t("Contents"), Flag),
  wide("front_matter.dividers", t("A page before each section"), Flag),
  wide("front_matter.dedication", t("Dedication")),
  wide("front_matter.pdf", t("Your own pages, before the mazes"), pdfs()),
];

const backMatter = () => [
  wide("back_matter.certificate", t("Certificate"), PageOfWords),
  wide("back_matter.title", t("Heading of the last page")),
  wide("back_matter.text", t("Words of the last page")),
  wide("back_matter.pdf", t("Your own pages, at the end"), pdfs()),
];

const pupils = () => [
  wide(
    "$names",
    t("Class list"),
    ClassList,
    t("Each pupil gets mazes of their own. Type {name} in a title to print their name there."),
  ),
];

const series = () => [
  wide("seed", t("Seed"), controls.Seed),
  half("first_number", t("First maze's number")),
  half("volume", t("Volume")),
  wide("avoid", t("Books whose mazes to avoid"), listOf(helped(text(t("A book's manifest")), JsonUpload))),
  half("made_for", t("Mazes made for"), menuOrText([[undefined, t("The page size")], ...trims()], "170x240mm")),
  wide("format", t("Format"), controls.Format),
];

/** Each label's standard words are in quotes in its description. @param {Keys} keys */
const printedWords = (keys) => [
  wide("scripts", t("Other alphabets")),
  ...Object.entries(keys.schemaAt("labels").properties).map(([name, { description }]) =>
    wide(
      `labels.${name}`,
      t("Wording: {name}", { name: name.replaceAll("_", " ") }),
      line(description.match(/"(.*)"/s)?.[1]),
    ),
  ),
];

/** @param {Keys} keys */
const section = (keys) => [
  wide("title", t("Heading"), Derived),
  half("pages", t("Pages")),
  half("per_page", t("Mazes on a page")),
  wide("difficulty", t("Difficulty"), difficulty(keys)),
  half("age", t("Age"), menuOrText([[undefined, t("Not set")], ...labelled("age", ages)], "7")),
  half("passage", t("Narrowest passage"), text(t("As in 8mm"))),
  wide("terrain", t("Terrain"), listOf(helped(terrains(), JsonUpload))),
  wide("size", t("Size"), ramp(commaList(t("From difficulty")), text(t("The same")))),
  wide("mask", t("Outline"), listOf(Outline)),
  wide("photo", t("Photo"), listOf(Photo)),
  wide("kind", t("Kind of puzzle"), Kinds),
  wide("reveal.picture", t("Hidden picture"), listOf(Outline)),
  wide("word.words", t("Secret words"), commaList(t("As in STAR, MOON"))),
  wide("spelling.words", t("Spelling list"), commaList(t("As in because, friend, said/sed"))),
  half("spelling.count", t("Words in a maze")),
  half("choice.count", t("Starts")),
  half("trail.count_by", t("Count by")),
  half("trail.letters", t("Letters in order")),
  half("trail.only", t("One letter")),
  half("trail.decoys", t("Decoy letters")),
  half("sums.operations", t("Operations")),
  half("sums.up_to", t("Numbers up to")),
  wide("sums.questions", t("Your own questions"), helped(text(t("None")), TableUpload)),
  half("keys.count", t("Keys")),
  half("collect.count", t("Things to collect")),
  half("tangle.count", t("Lines")),
  half("floors.count", t("Floors")),
  half("floors.across", t("Floors in a row")),
];

/** @returns {Entry[]} */
const sectionMore = () => [
  half("shape", t("Cells"), choice(t("As usual"))),
  half("openings", t("Start and finish")),
  { ...wide("fitting", t("How the picture lies"), choice(t("As usual"))), matters: (valueOf) => !!valueOf("mask") },
  { ...wide("building", t("Buildings")), matters: (valueOf) => valueOf("shape") === "isometric" },
  wide("mix", t("Sorts that take turns"), Mix),
  wide("algorithm", t("Algorithms")),
  half("pathfinder.preset", t("Pathfinder style")),
  half("pathfinder.target", t("Routes head for")),
  half("pathfinder.loops", t("Routes may cross")),
  half("pathfinder.roughness", t("Roughness")),
  half("pathfinder.wall_factor", t("Weight of walls")),
  half("pathfinder.path_factor", t("Weight of paths")),
  half("forks", t("Forks on the route"), number(t("From difficulty"))),
  half("twistiness", t("Twistiness"), Slider),
  half("aspect", t("Width to height")),
  half("weave", t("Bridges"), Slider),
  half("braid", t("Loops"), Slider),
  wide("captions", t("Captions"), listOf(line(t("Several take turns")))),
  wide("theme", t("Own theme"), helped(themes(t("As the book")), JsonUpload)),
  wide("template", t("Own template"), helped(choice(t("As the book")), JsonUpload)),
  half("solutions", t("Own answers"), menu([[undefined, t("As the book")], ...answers()])),
  half("first_scene", t("First scene")),
  half("seed", t("Own seed"), text(t("Its position"))),
  half("reroll", t("Replaced"), controls.Rerolls),
  wide("reuse.manifest", t("Mazes from another book"), helped(text(t("A book's manifest")), JsonUpload)),
  {
    ...wide("reuse.mazes", t("Their numbers there"), text(t("All"))),
    matters: (valueOf) => valueOf("reuse.manifest") !== undefined,
  },
];

const trial = () => [
  half("algorithm", t("Algorithm"), choice()),
  half("shape", t("Cells"), choice()),
  wide("size", t("Size"), text(t("Columns x rows"))),
  wide("seed", t("Seed"), controls.Seed),
  wide("twistiness", t("Twistiness"), Slider),
];

/** @param {string[]} all @param {Entry[]} listed @returns {Entry[]} */
const unlisted = (all, listed) =>
  all
    .filter((key) => !unasked.includes(key) && !listed.some((entry) => entry.key === key))
    .map((key) =>
      wide(
        key,
        wordsFor(key.replaceAll(".", ": ")),
        key.endsWith(".picture") ? helped(text(), SearchButton) : undefined,
      ),
    );

/** In the page's language. @param {Keys} keys */
export function formFor(keys) {
  /** The settings of a kind or an algorithm stand under its name, and matter only once it is chosen. @param {Entry} entry @returns {Entry} */
  const completed = (entry) => {
    const [name] = entry.key.split(".");
    const chooser = ["kind", "algorithm"].find((key) => choicesIn(keys.schemaAt(key)).includes(name));
    const Control = entry.Control ?? controlFor(keys.schemaAt(entry.key));
    return { ...entry, Control, ...(chooser && { matters: (valueOf) => each(valueOf(chooser)).includes(name) }) };
  };
  /** @type {(name: string, title: string, entries: Entry[]) => {name: string, title: string, entries: Entry[]}} */
  const group = (name, title, entries) => ({ name, title, entries: entries.map(completed) });
  const listed = [
    group("book", t("Book"), basics(keys)),
    group("cover", t("Cover"), cover()),
    group("printing", t("Paper, price and page count"), printing()),
    group("front", t("Opening pages"), frontMatter()),
    group("back", t("Last pages"), backMatter()),
    group("pupils", t("A book for each pupil"), pupils()),
    group("series", t("Seed and series"), series()),
    group("words", t("Printed words"), printedWords(keys)),
  ];
  const others = unlisted(
    keys.ofBook,
    listed.flatMap(({ entries }) => entries),
  );
  const groups = others.length > 0 ? [...listed, group("others", t("Everything else"), others)] : listed;
  const main = section(keys).map(completed);
  const more = [...sectionMore(), ...unlisted(keys.ofSection, [...main, ...sectionMore()])].map(completed);
  const ofBook = groups.flatMap(({ entries }) => entries);
  const all = [
    ...ofBook,
    ...main,
    ...more,
    wide("labels", t("Printed words")),
    wide("from", t("Start of the range")),
    wide("to", t("End of the range")),
    wide("reuse", t("Mazes from another book")),
  ];
  return {
    groups,
    ofBook,
    section: main,
    sectionMore: more,
    mix: [...main, ...more].filter(({ key }) => keys.ofMix.includes(key)),
    trial: trial(),
    /** The label of a key's field. A name alone may be of a key beside `near`. @param {string} key */
    labelOf(key, near = "") {
      const wanted = [...near.split(".").map((outer) => `${outer}.${key}`), key];
      const inner = all.find((entry) => entry.key.endsWith(`.${key}`) && !entry.key.startsWith("labels."));
      return (wanted.map((one) => all.find((entry) => entry.key === one)).find(Boolean) ?? inner)?.label;
    },
  };
}
