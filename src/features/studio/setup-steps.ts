import type { StudioProfile } from '../../../cms/domain/desks/studio.ts'

export const SETUP_STEPS = {
  photo: {
    label: 'Photo',
    heading: 'Show your face',
    intro:
      'People choose a person as much as a voice. A portrait with your face near the middle works best.',
  },
  bio: {
    label: 'Bio',
    heading: 'Say who you are',
    intro: 'The artist list shows your first two lines, so open with what sets you apart.',
  },
  genres: {
    label: 'Genres',
    heading: 'What do you play?',
    intro: 'We offer you orders in these genres.',
  },
  languages: {
    label: 'Languages',
    heading: 'What do you sing in?',
    intro: 'A customer can ask for their song in any language that you offer.',
  },
  samples: {
    label: 'Samples',
    heading: 'Let them hear you',
    intro:
      'One or two finished songs of your own are enough. They play on your page and beside your name.',
  },
  capacity: {
    label: 'Capacity',
    heading: 'How much can you take on?',
    intro:
      'We promise customers only the dates that you can keep. You can change this at any time.',
  },
  terms: {
    label: 'Terms',
    heading: 'The artist terms',
    intro: 'They say what you grant, and how you are paid.',
  },
  send: {
    label: 'Send',
    heading: 'Send it to the shop',
    intro:
      'We read and listen, then publish your page. Until then, only you and the shop can see any of it.',
  },
}
export type SetupStep = keyof typeof SETUP_STEPS
export const STEP_ORDER = Object.keys(SETUP_STEPS) as SetupStep[]

export function stepsDone(
  profile: StudioProfile,
  hasAcceptedTerms: boolean,
): Record<SetupStep, boolean> {
  return {
    photo: profile.photo !== null,
    bio: profile.bio !== '',
    genres: profile.genres.length > 0,
    languages: profile.languages.length > 0,
    samples: profile.samples.some(({ state }) => state !== 'leaving'),
    capacity: profile.capacityChecked,
    terms: hasAcceptedTerms,
    send: profile.review === 'sent',
  }
}
