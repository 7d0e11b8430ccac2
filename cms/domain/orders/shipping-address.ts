export interface ShippingAddress {
  name: string
  line1: string
  line2: string | null
  city: string | null
  state: string | null
  postalCode: string | null
  /** Two letters, such as `US`. */
  country: string
}

/** As on an envelope. */
export function addressLines(address: ShippingAddress): string[] {
  const { name, line1, line2, city, state, postalCode, country } = address
  const town = [city, state, postalCode].filter(Boolean).join(' ')
  return [name, line1, line2 ?? '', town, country].filter(Boolean)
}
