// Choosing rules: by name, or by answering questions. Python words them and names the result.
/** @import { RuleQuestion, RuleSet, RulesForm } from "../protocol.js" */
import { field, fill, h, picture, unbroken } from "../dom.js";
import { msg } from "../words.js";

/** @typedef {(fields: { variant?: string, questions?: boolean }) => Promise<{ data?: RulesForm | null }>} AskForRules */

const WHICH_RULES = msg("Which rules do you play?");

/**
 * `code()` is right at once, though its name takes a round trip.
 * @param {RulesForm} form
 * @param {AskForRules} ask
 */
export function rulesChooser({ chosen, named }, ask) {
  let { code, answers } = chosen;
  const [list, about] = [h("select"), h("small")];
  const [questions, result] = [h("div"), h("p", { role: "status" })];
  const fold = h("details", { class: "acey-questions" }, h("summary", {}, WHICH_RULES));
  /** @type {HTMLInputElement[][]} */
  let radios = [];

  /** @param {RuleSet} rules */
  function show(rules) {
    ({ code, answers } = chosen = rules);
    const sets = named.some((each) => each.code === code) ? named : [...named, rules];
    fill(
      list,
      sets.map((each) =>
        h("option", { value: each.code, selected: each.code === code }, each.title),
      ),
    );
    fill(about, rules.about);
    fill(result, msg("You play: {rules}.", { rules: rules.title }));
    for (const [index, row] of radios.entries()) row[answers[index]].checked = true;
  }
  list.onchange = () => show(named.find((each) => each.code === list.value) ?? chosen);

  /** @param {string} words */
  async function answer(words) {
    code += words;
    const variant = code;
    const { data } = await ask({ variant });
    if (data && variant === code) show(data.chosen);
  }
  /** @type {(question: RuleQuestion, index: number) => HTMLElement} */
  function asked(question, index) {
    radios[index] = question.answers.map(([, words]) =>
      h("input", { type: "radio", name: `rule-${index}`, onchange: () => answer(words) }),
    );
    const rows = question.answers.map(([label], at) => field(label, radios[index][at]));
    return h(
      "fieldset",
      {},
      h("legend", {}, unbroken(question.text)),
      picture(question.picture, ""),
      rows,
    );
  }
  fold.append(questions, result);
  fold.ontoggle = async () => {
    if (!fold.open || radios.length) return;
    const { data } = await ask({ questions: true });
    radios = [];
    fill(questions, data?.questions.map(asked) ?? []);
    show(chosen);
  };
  show(chosen);
  return { list, about, fold, code: () => code };
}

/** The chooser as rows of a form. @param {ReturnType<typeof rulesChooser>} chooser */
export const rulesRows = ({ list, about, fold }) => [field(msg("Variant"), list), about, fold];
