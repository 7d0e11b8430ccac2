export interface StepOpening {
  heading: string
  intro: string
}

/** The words above each of the builder's steps, until staff change them. */
export const STEP_OPENINGS = {
  occasion: {
    heading: 'What is the occasion?',
    intro: 'Every song starts with a reason. Choose the closest one.',
  },
  style: {
    heading: 'How should it sound?',
    intro: 'Think of what they turn up when it comes on in the car.',
  },
  artist: {
    heading: 'Who should sing it?',
    intro: 'Listen and choose a voice, or leave the choice to us.',
  },
  story: {
    heading: 'Tell us the story',
    intro: 'Write as you would talk. The rhymes are the artist’s job.',
  },
  package: {
    heading: 'Choose your package',
    intro: 'Each is written and recorded for this story alone.',
  },
  review: { heading: 'Review your order', intro: 'One last look before it goes to the studio.' },
}

/** These take their place for a quiet occasion. */
export const QUIET_OPENINGS = {
  style: {
    heading: 'How should it sound?',
    intro: 'Perhaps the music they loved, or the music that comforts you.',
  },
  story: {
    heading: 'Tell us about them',
    intro: 'Take the time you need. A few plain words are enough.',
  },
  review: {
    heading: 'Review your order',
    intro: 'Read it through when you are ready. You can change any part.',
  },
}

export const FIELD_HINTS = {
  occasionName: 'A retirement, a new baby, a thank-you, an apology.',
  recipientName: 'The name as you would like to hear it sung.',
}

export interface BuilderHints {
  steps: typeof STEP_OPENINGS
  quietSteps: typeof QUIET_OPENINGS
  fields: typeof FIELD_HINTS
}
