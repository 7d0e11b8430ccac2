/** What Stripe allows the name of a coupon. */
export const MAX_CODE_LENGTH = 40

/** Letter case, spaces and what a paste brings unseen make no difference. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{C}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toUpperCase()
}
