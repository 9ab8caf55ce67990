/** Words in the page's language, from the catalogues of gdcore and of the widgets. */
import { brief } from "./numbers";
import { site } from "./site";

export interface Message {
  code: string;
  values?: Values;
}
export type Value = string | number | Message | Value[];
type Values = Record<string, Value>;

/** The template for a code, filled in. `<code>.one` is used where `count` is 1. */
export function t(code: string, values: Values = {}): string {
  const template = (values.count === 1 && site.messages[`${code}.one`]) || site.messages[code];
  if (template === undefined) throw new Error(`No ${site.language} wording for ${code}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => say(values[name]));
}

/** Any value that gdcore sends, as text. */
export function say(value: Value): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return brief(value);
  if (Array.isArray(value)) return value.map(say).join(t("list.separator"));
  return t(value.code, value.values);
}

/** A built-in column's unit. A name that the reader typed carries its own. */
export const unitOf = (name: string | Message): string | undefined =>
  typeof name === "string" ? undefined : site.messages[`${name.code}.unit`];

export function withUnit(name: string | Message): string {
  const unit = unitOf(name);
  return unit ? t("column.with_unit", { name, unit }) : say(name);
}
