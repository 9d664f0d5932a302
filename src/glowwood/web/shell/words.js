// The engine's errors are written for programs. This puts them in a player's words.

/** @type {Record<string, string>} */
const KINDS = {
  int: "a whole number",
  float: "a decimal number",
  str: "text",
  bool: "true or false",
  array: "a list",
  object: "a set of named values",
  null: "empty",
};

/** @param {string} types such as "int | null" */
const kindOf = (types) => KINDS[types.split(" ")[0]] ?? types;

/** @param {string | undefined} path such as "$.charges.gnaw" */
const fieldAt = (path) => (path ? `“${path.replace(/^\$\.?/, "")}”` : "it");

/** @type {[RegExp, (...parts: string[]) => string][]} */
const REWORDINGS = [
  [/\bbad (level|pack|request|body): /g, () => ""],
  [
    /Expected `([^`]+)`, got `([^`]+)`(?: - at `([^`]+)`)?/g,
    (wanted, got, path) => `${fieldAt(path)} must be ${kindOf(wanted)}, not ${kindOf(got)}`,
  ],
  [
    /Expected `\w+` (of length )?([<>])= (-?\d+)(?: - at `([^`]+)`)?/g,
    (length, side, limit, path) =>
      `${length ? "the length of " : ""}${fieldAt(path)} must be at ${side === "<" ? "most" : "least"} ${limit}`,
  ],
  [/Object missing required field `([^`]+)`/g, (name) => `“${name}” is missing`],
  [/Object contains unknown field `([^`]+)`/g, (name) => `“${name}” is not known`],
  [/ - at `([^`]+)`/g, (path) => ` in ${fieldAt(path)}`],
  [/\bstartAt\b/g, () => "the level's number"],
];

/**
 * The cause of an error, as a sentence.
 * @param {unknown} error
 */
export function explain(error) {
  let text = error instanceof Error ? error.message : String(error);
  for (const [pattern, reword] of REWORDINGS) {
    text = text.replace(pattern, (_, ...parts) => reword(...parts));
  }
  // A file's name keeps its case.
  const sentence = text.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
  return /[.!?…]$/.test(sentence) ? sentence : `${sentence}.`;
}
