/** What an artist can declare about a song. The certificate prints these words. */
export const AI_USE_LABELS = {
  none: 'No generative AI was used',
  assisted: 'AI tools assisted; a person wrote and performed it',
  generated: 'Some words, music or voices were made with AI',
}
export type AiUse = keyof typeof AI_USE_LABELS
export const AI_USES = Object.keys(AI_USE_LABELS) as AiUse[]

export const AI_USE_QUESTION = {
  label: 'Use of AI',
  hint: 'The artist’s declaration, printed on the song’s certificate.',
  unanswered: 'Not declared',
}
