/** A name between `{{` and `}}` in page text, which stands for a price, a time or the like. */
export const REFERENCE = /\{\{([^{}]*)\}\}/g

/** Letter case, hyphens and stray spaces make no difference. */
export function tidyName(typed: string): string {
  return typed
    .toLowerCase()
    .replace(/[\s-]+/g, ' ')
    .trim()
}

export function referencesIn(text: string): string[] {
  return [...text.matchAll(REFERENCE)].map(([, name = '']) => tidyName(name))
}

export function productReferenceName(key: string): string {
  return tidyName(key)
}
