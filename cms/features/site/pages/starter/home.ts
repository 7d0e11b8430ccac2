export const HOME = {
  heading: 'Your story, made into a song',
  intro:
    'Tell us about someone you love. A real artist writes and records a song that could only be about them.',
  description:
    'Custom songs for weddings, birthdays, anniversaries and memorials, written and recorded from your story by a real artist. From {{lowest price}}.',
  steps: [
    {
      title: 'Share Your Story',
      text: 'Choose the occasion and the feel, then write a few lines about them. The nickname, the road trip, the thing they always say.',
    },
    {
      title: 'An Artist Creates Your Song',
      text: 'Pick a voice you love, or let us match you. Your artist writes the words and the melody, then records them.',
    },
    {
      title: 'Receive Your Song',
      text: 'We email you the moment it is ready. Listen first on your own, ask for a change if it needs one, then choose your moment.',
    },
  ],
  pricing: {
    title: 'One payment, yours to keep',
    text: 'Every package is an original song with {{rights}}. You see your total and your delivery date before you pay.',
  },
  closing: {
    title: 'You already know what you want to say',
    text: 'It takes about five minutes to tell us, and it does not have to rhyme.',
  },
}
