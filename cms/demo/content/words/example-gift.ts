/** The song of the completed order: a line for each phrase of its tune. */
export const EXAMPLE_SONG = {
  title: 'You Had an Umbrella',
  verses: [
    [
      'The sign said closed, the sky said stay,',
      'we shared a step and half a day.',
      'Ten years of weather, come what may,',
      'and you had an umbrella anyway.',
    ],
    [
      'A yellow kitchen, tea for two,',
      'the snow we carried Ada through.',
      'So let it rain, the way it’s due:',
      'I’d stand in any door with you.',
    ],
  ],
}

/** The demo has no voice to speak its message, and says so. */
export const EXAMPLE_WORDS = {
  dedication:
    'Ten years, and I would still wait out any rain with you.\n\nP.S. We are made up for this demo and have no voices, so a music box says my message and a piano sings.',
  signature: 'Robin',
}
