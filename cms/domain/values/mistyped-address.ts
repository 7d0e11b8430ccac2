/** Long enough that a name one slip away is hardly anybody's own. */
const LONG_NAMES = ['gmail', 'googlemail', 'hotmail', 'outlook', 'yahoo', 'icloud', 'protonmail']
const SHORT_NAMES = ['aol', 'live', 'msn', 'me', 'mac']
/** Real, though each is one slip from a name above. */
const LOOKALIKES = ['mail', 'email', 'ymail', 'cloud']
/** These have no address under any other ending. */
const ONLY_COM = ['gmail', 'googlemail', 'icloud']
const SLIPPED_COM = /^(con|cmo|ocm|vom|xom|cim|cpm|comm|coom|ccom|comn|co|cm|om)$/

/** One letter more, fewer or different, or two that have changed places. */
function isOneSlipFrom(typed: string, meant: string): boolean {
  if (typed === meant) return false
  let at = 0
  while (typed[at] === meant[at]) at++
  const [one, other] = [typed.slice(at), meant.slice(at)]
  return (
    one.slice(1) === other ||
    one === other.slice(1) ||
    one.slice(1) === other.slice(1) ||
    one === `${other[1]}${other[0]}${other.slice(2)}`
  )
}

/** The address that was probably meant, such as `sam@gmail.com` for `sam@gmial.com`, or null. */
export function meantAddress(typed: string): string | null {
  const address = typed.trim().toLowerCase()
  const parts = /^([^@\s]+)@([a-z\d]+)(?:[.,]+([a-z]{2,4}(?:\.[a-z]{2})?)|com)$/.exec(address)
  if (!parts) return null
  const [, user, given = '', ending = 'com'] = parts
  const near = LONG_NAMES.find((each) => isOneSlipFrom(given, each))
  const name = near && !LOOKALIKES.includes(given) ? near : given
  if (![...LONG_NAMES, ...SHORT_NAMES].includes(name)) return null
  const isCom = ONLY_COM.includes(name) || SLIPPED_COM.test(ending)
  const meant = `${user}@${name}.${isCom ? 'com' : ending}`
  return meant === address ? null : meant
}
