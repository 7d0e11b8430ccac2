/** An address may hold `&`, `?` or `#`, which would end it in a link. */
export function mailto(address: string): string {
  return `mailto:${address.replace(/[%/?#&=]/g, encodeURIComponent)}`
}
