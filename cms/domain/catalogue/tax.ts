/** Whether Stripe Tax is on and, if so, whether tax lies inside the prices or comes on top. */
export const TAX_MODES = ['off', 'included', 'added'] as const
export type TaxMode = (typeof TAX_MODES)[number]

const NOTES: Record<TaxMode, string | null> = {
  off: null,
  included: 'Prices include any tax.',
  added: 'Any tax for your address is added when you pay.',
}

/** What a buyer reads beside prices and totals. */
export function taxNote(mode: TaxMode): string | null {
  return NOTES[mode]
}
