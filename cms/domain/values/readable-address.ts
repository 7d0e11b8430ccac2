import punycode from 'punycode.js'

/** A stored address as its owner writes it: `ann@xn--mller-kva.example` is `ann@müller.example`. */
export function readableAddress(address: string): string {
  try {
    return punycode.toUnicode(address)
  } catch {
    // A domain can begin with `xn--` and still encode nothing.
    return address
  }
}
