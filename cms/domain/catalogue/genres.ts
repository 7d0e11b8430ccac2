export const GENRES = [
  'pop',
  'rock',
  'country',
  'rnb',
  'acoustic',
  'hiphop',
  'latin',
  'reggae',
  'softrock',
  'indie',
  'folk',
  'christian',
  'other',
] as const
export type Genre = (typeof GENRES)[number]

export const GENRE_LABELS: Record<Genre, string> = {
  pop: 'Pop',
  rock: 'Rock',
  country: 'Country',
  rnb: 'R&B',
  acoustic: 'Acoustic',
  hiphop: 'Hip-Hop',
  latin: 'Latin',
  reggae: 'Reggae',
  softrock: 'Soft Rock',
  indie: 'Indie',
  folk: 'Folk',
  christian: 'Christian',
  other: 'Other',
}
