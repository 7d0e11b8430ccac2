export const GENRES = [
  { key: 'pop', name: 'Pop', hint: 'Bright and catchy' },
  { key: 'rock', name: 'Rock', hint: 'Guitars, turned up' },
  { key: 'country', name: 'Country', hint: 'A story told straight' },
  { key: 'rnb', name: 'R&B', hint: 'Smooth and soulful' },
  { key: 'acoustic', name: 'Acoustic', hint: 'One voice, up close' },
  { key: 'hiphop', name: 'Hip-Hop', hint: 'Wordplay on a beat' },
  { key: 'latin', name: 'Latin', hint: 'Made for dancing' },
  { key: 'reggae', name: 'Reggae', hint: 'Sunny, unhurried' },
  { key: 'softrock', name: 'Soft Rock', hint: 'Warm and familiar' },
  { key: 'indie', name: 'Indie', hint: 'A little offbeat' },
  { key: 'folk', name: 'Folk', hint: 'Honest, handmade' },
  { key: 'christian', name: 'Christian', hint: 'Faith and gratitude' },
  { key: 'other', name: 'Other', hint: 'Say so in your story' },
]

export const MOODS = ['Happy', 'Romantic', 'Emotional', 'Upbeat', 'Sentimental', 'Celebratory'].map(
  (name) => ({ key: name.toLowerCase(), name }),
)
