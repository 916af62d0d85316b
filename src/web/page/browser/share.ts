import { hasTouchScreen } from "../../../toolkit/ui/dom.ts";

/** Hands text to a phone's share sheet or else the clipboard, and says what became of it. */
export async function share(text: string): Promise<"offered" | "copied" | "refused"> {
  try {
    if (hasTouchScreen() && navigator.share) {
      await navigator.share({ text });
      return "offered";
    }
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "offered" : "refused";
  }
}
