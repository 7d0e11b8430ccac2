/** The package has no types of its own. */
declare module 'punycode.js' {
  const punycode: { toUnicode(domainOrAddress: string): string }
  export default punycode
}
