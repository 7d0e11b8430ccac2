export const MOODS = [
  'happy',
  'romantic',
  'emotional',
  'upbeat',
  'sentimental',
  'celebratory',
] as const
export type Mood = (typeof MOODS)[number]

export const MOOD_LABELS: Record<Mood, string> = {
  happy: 'Happy',
  romantic: 'Romantic',
  emotional: 'Emotional',
  upbeat: 'Upbeat',
  sentimental: 'Sentimental',
  celebratory: 'Celebratory',
}
