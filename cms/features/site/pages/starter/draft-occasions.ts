import type { LandingWords } from './occasions.ts'

/** They name no add-on, since a shop that is upgraded may have deleted it. */
export const DRAFT_OCCASION_PAGES: LandingWords[] = [
  {
    occasion: 'valentines-day',
    heading: 'A love song that is really about them',
    intro:
      'Every love song on the radio is about somebody else. This one has the bus stop where you met, the name only you use, and the thing you never quite say.',
    description:
      "A custom Valentine's Day song, written and recorded from your own love story by a real artist. From {{lowest price}}.",
    summary: 'For the one who deserves more than a card.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'Dinner at home',
        text: 'Put it third on the playlist and carry on cooking. They will stop talking at about the second line.',
      },
      {
        title: 'The first one together',
        text: 'It need not be a grand declaration. Ask for something light and funny about how the last few months have gone.',
      },
      {
        title: 'Love at a distance',
        text: 'Send a private link that opens on the morning of the fourteenth, and listen together on the phone.',
      },
    ],
    note: null,
    closing: {
      title: 'What did you notice first?',
      text: 'Begin there. Songs take {{delivery range}}, so tell us the day and we will show you which packages arrive in time.',
    },
  },
  {
    occasion: 'mothers-day',
    heading: 'Everything you meant to tell her, in a song',
    intro:
      'The packed lunches, the lifts in the rain, the advice you ignored and now pass on. Let her hear that you noticed.',
    description:
      "A custom Mother's Day song, written and recorded from your family's memories by a real artist. From {{lowest price}}.",
    summary: 'For the woman who remembers everything you ever did.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'From all the children',
        text: 'Share one link and let each of you add a memory. She will know exactly whose line is whose.',
      },
      {
        title: 'Her first year as a mother',
        text: 'From a partner who saw the three o’clock feeds, on behalf of someone too small to say it yet.',
      },
      {
        title: 'Whoever raised you',
        text: 'A grandmother, a stepmother, an aunt. Tell us what you call her, and that is the name in the song.',
      },
    ],
    note: 'If your mother has died and you would like a song in her memory, write to us at {{support address}}, or choose a memorial song when you order.',
    closing: {
      title: 'What does she always say?',
      text: 'That may be your chorus. Add a few memories, and the song will be ready in {{delivery range}}.',
    },
  },
  {
    occasion: 'fathers-day',
    heading: 'He has enough socks. Give him a song.',
    intro:
      'The shortcuts that took longer, the same five jokes, the way he turned up every time. An artist puts it all into the kind of music he plays in the car.',
    description:
      "A custom Father's Day song, funny or heartfelt, written and recorded from your memories by a real artist. From {{lowest price}}.",
    summary: 'For the man who says he does not want a fuss.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'A father of few words',
        text: 'Some things are easier to play than to say. Neither of you has to look up until it is over.',
      },
      {
        title: 'A fond roasting',
        text: 'Two verses on the thermostat and the barbecue, and a last one that he does not see coming.',
      },
      {
        title: 'From three generations',
        text: 'Collect a memory from his children and grandchildren, and play it when you are all at the table.',
      },
    ],
    note: 'If your father has died and you would like a song in his memory, write to us at {{support address}}, or choose a memorial song when you order.',
    closing: {
      title: 'What did he teach you?',
      text: 'Start with that, and with his worst joke. The song will be ready in {{delivery range}}.',
    },
  },
  {
    occasion: 'proposal',
    heading: 'Let the song ask the question',
    intro:
      'It begins with the day you met and ends with the one thing you want to know. All you have to do is press play and find the ring.',
    description:
      'A custom proposal song that tells your story and asks the question, written and recorded by a real artist. From {{lowest price}}.',
    summary: 'For the question you only want to ask once.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'The last line',
        text: 'Ask your artist to hold the question back until the very end. It takes most people a verse to realise who the song is about.',
      },
      {
        title: 'Just the two of you',
        text: 'One earphone each on a favourite walk, or the car stereo on the way to where it all began.',
      },
      {
        title: 'And again at the wedding',
        text: 'Your first dance is already written, and you are the only two who know the story behind every line.',
      },
    ],
    note: 'Sharing an inbox? Choose to keep it a surprise when you order, and the subjects of our e-mails will give nothing away.',
    closing: {
      title: 'When did you know?',
      text: 'Tell us that, and how you plan to ask. Songs take {{delivery range}}, so leave a little time for a revision.',
    },
  },
]
