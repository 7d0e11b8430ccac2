export const HOW_IT_WORKS = {
  heading: 'From a few memories to a finished song',
  intro:
    'You bring the story and an artist brings the music. Here is what happens between your first sentence and their first listen.',
  description:
    'How a custom song from {{brand name}} is made: share your story, meet your artist, and receive the recording in {{delivery range}}.',
  steps: [
    {
      title: 'Share Your Story',
      text: 'Six short steps, with prompts for when the page is blank. Write the way you talk. Your draft is saved as you go.',
      points: 'Choose the occasion\nChoose the genre\nShare the story',
    },
    {
      title: 'We Match You With Artists',
      text: 'Choose an artist by ear, or leave it to us. We review your order within 24 hours and offer it to someone who suits your genre.',
      points: 'Hear each artist before you choose\nMessage them from your order',
    },
    {
      title: 'Your Song Is Created',
      text: 'Your artist finds the line at the heart of your story, builds a melody around it, and records it. If a detail is unclear, they ask you.',
      points: 'Original words and music\nStudio recording\nRevisions included',
    },
    {
      title: 'Receive & Share',
      text: 'An email tells you that the song is in your dashboard. Play it in the room, or send a private gift link that opens on the day you choose.',
      points: 'Digital delivery\nDownload or stream',
    },
  ],
  questions: [
    {
      title: 'How long does it take?',
      text: '{{delivery of each package}}, counted from when you pay.',
    },
    {
      title: 'Can I request changes?',
      text: 'Yes, revisions are included. {{revisions of each package}}. You have at least {{revision window}} after the song arrives to ask.',
    },
    {
      title: 'What if I need it sooner?',
      text: 'Add rush delivery to any package for {{rush price}} and your song arrives in {{rush delivery}}.',
    },
    {
      title: 'What can I do with my song?',
      text: 'It comes with {{rights}}. {{rights explained}}',
    },
  ],
  closing: {
    title: 'Start with one memory',
    text: 'The rest tends to follow. You pay nothing until you have read it all over.',
  },
}
