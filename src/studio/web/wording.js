// The engine words its messages for people who type specs. This puts them in the form's words.

/** By key. @type {Map<string, string>} */
const labels = new Map();

/** The first label of a key stands. @param {{key: string, label: string}[]} entries */
export function learnLabels(entries) {
  for (const { key, label } of entries) if (!labels.has(key)) labels.set(key, label);
}

/** The label of a key's field. A name alone may be of a key beside `near`. @param {string} key @param {string} [near] */
export function labelOf(key, near = "") {
  const beside = near.split(".").map((group) => `${group}.${key}`);
  const inside = [...labels.keys()].filter((other) => other.endsWith(`.${key}`) && !other.startsWith("labels."));
  const found = [...beside, key, ...inside].find((one) => labels.has(one));
  return found && labels.get(found);
}

/** Those that say how to write JSON, and have more to say than that. @type {[RegExp, string][]} */
const phrases = [
  [/^"(from|to)" is missing here$/, "a range needs both of its ends"],
  [/^("\w+") is missing here$/, "$1 is empty"],
  [/^unknown key (".*")$/, "the file has a setting $1, which mazebook does not know"],
  [/needs "format": 2, and this spec/, "needs format 2, and this book"],
  [/unless they are kept with "reuse"/, "unless you choose to keep them"],
  [/ into "cover": \{.*\}/, ""],
  [/^install the package (\S+), and add .*/, "its type comes from the package $1."],
  [/, or name a font file .*/, ", or use a template with a font that has it."],
  [/For loops, write .*/, "For loops, use Routes may cross."],
  [/add "language": "[^"]*" for ([^,]*),/, 'choose $1 as the "language",'],
  [/Or use "style": "plaque"/, "Or set the letters on a plaque"],
  [/, as in ("\w+": .*|[{[].*[}\]])\.$/, "."],
];

/** What the form calls the things that the engine names without quotes. @type {[RegExp, string][]} */
const terms = [
  [/\ba mask\b/g, "an outline"],
  [/\bmask(s?)\b/g, "outline$1"],
  [/\breroll\b/g, "replace"],
  [/\brerolled\b/g, "replaced"],
  [/\bweave\b/g, "bridges"],
  [/\bbraid\b/g, "loops"],
  [/\bspec\b/g, "book"],
];

const showsJson = /[{[]"|": |`|\[ \]|\{ \}/;

/** @param {string} text @param {string} key @param {boolean} isHint */
function inFormsWords(text, key, isHint) {
  const rephrased = phrases.reduce((words, [pattern, better]) => words.replace(pattern, better), text);
  const sentences = rephrased.split(/(?<=[.?]) (?=[A-Z`])/).filter((one) => !isHint || !showsJson.test(one));
  // What is in quotes is a key, or else the user's own, as it is where it is called wrong.
  return sentences
    .join(" ")
    .split(/("[^"]*")/)
    .map((part, i, parts) => {
      if (i % 2 === 0) return terms.reduce((words, [pattern, better]) => words.replace(pattern, better), part);
      const isUsers =
        /^ (is not|has \d|looks like)/.test(parts[i + 1]) ||
        /(not|in|unknown \w+|picture|setting) $/.test(parts[i - 1]);
      const label = !isUsers && labelOf(part.slice(1, -1), key);
      return label ? `“${label}”` : part;
    })
    .join("");
}

/** @param {{key: string, message: string, hint: string}} problem */
export function reworded({ key, message, hint }) {
  const advice = message.startsWith("unknown key") ? (hint.match(/did you mean ".*?"\?/)?.[0] ?? "") : hint;
  return { message: inFormsWords(message, key, false), hint: inFormsWords(advice, key, true) };
}
