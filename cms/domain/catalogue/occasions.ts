/** What a customer can order a song for. */
export const OCCASIONS = [
  'wedding',
  'birthday',
  'anniversary',
  'memorial',
  'graduation',
  'other',
] as const
export type Occasion = (typeof OCCASIONS)[number]

/** Samples have two more, which order as `other` with their name filled in. */
export const SAMPLE_OCCASIONS = [...OCCASIONS, 'thank-you', 'love'] as const
export type SampleOccasion = (typeof SAMPLE_OCCASIONS)[number]

/** Each of these has a page at `/<occasion>-songs`. */
export const LANDING_OCCASIONS = ['wedding', 'birthday', 'anniversary', 'memorial'] as const
export type LandingOccasion = (typeof LANDING_OCCASIONS)[number]

export const OCCASION_LABELS: Record<SampleOccasion, string> = {
  wedding: 'Wedding',
  birthday: 'Birthday',
  anniversary: 'Anniversary',
  memorial: 'Memorial',
  graduation: 'Graduation',
  other: 'Other',
  'thank-you': 'Thank You',
  love: 'Love',
}

/** The occasion as the customer would say it: their own name for it wins over "Other". */
export function occasionLabel(order: { occasion: Occasion; occasionName?: string | null }): string {
  return (order.occasion === 'other' && order.occasionName) || OCCASION_LABELS[order.occasion]
}
