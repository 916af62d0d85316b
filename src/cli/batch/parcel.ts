/**
 * A list of plain data as two strings: every `text` field, joined, and the rest as JSON. Sending
 * this to or from a worker costs a fraction of cloning each object, and no text needs escaping.
 */
export type Parcel = readonly [texts: string, rest: string];

interface WithText {
  text?: string | number;
}

export function pack(values: readonly unknown[]): Parcel {
  let texts = "";
  const rest = values.map((value) => {
    const { text } = value as WithText;
    if (typeof text !== "string") return value;
    texts += text;
    return { ...value as WithText, text: text.length };
  });
  return [texts, JSON.stringify(rest)];
}

export function unpack<Value>([texts, rest]: Parcel): Value[] {
  const values: WithText[] = JSON.parse(rest);
  let end = 0;
  for (const value of values) {
    if (typeof value.text === "number") value.text = texts.slice(end, end += value.text);
  }
  return values as Value[];
}
