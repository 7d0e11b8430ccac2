import type { RequiredDataFromCollectionSlug } from 'payload'

export type LandingWords = RequiredDataFromCollectionSlug<'occasion-pages'>

export const OCCASION_PAGES: LandingWords[] = [
  {
    occasion: 'wedding',
    heading: 'A wedding song no other couple has danced to',
    intro:
      'How you met, who said it first, what you are promising. An artist turns it into a song with both your names in it, in time for the day.',
    description:
      'A custom wedding song for your first dance, the aisle or a gift, written from your story by a real artist. From {{lowest price}}.',
    summary: 'For the aisle, the first dance and every year after.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'The first dance',
        text: 'Tell your artist whether you want to sway or to spin. Your guests will work out by the second line that it is about you.',
      },
      {
        title: 'The walk down the aisle',
        text: 'Something slow and spacious. Add the instrumental version for the ceremony and save the words for the evening.',
      },
      {
        title: 'In place of a speech',
        text: 'For the parent, sister or best friend who has plenty to say and would rather not hold the microphone.',
      },
    ],
    note: null,
    closing: {
      title: 'Tell us how it began',
      text: 'Songs take {{delivery range}}. Order a few weeks ahead and you will have time for a revision, and to practise the dance.',
    },
  },
  {
    occasion: 'birthday',
    heading: 'A birthday song with their whole life in it',
    intro:
      'They have heard the usual one every year. Give them one with the nickname, the terrible first car and the reasons everybody came.',
    description:
      'A custom birthday song, funny or heartfelt, written and recorded from your memories by a real artist. From {{lowest price}}.',
    summary: 'For the person who says they do not need anything.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'A birthday with a zero in it',
        text: 'Thirty, sixty or ninety. Ask everyone for one memory and let the verses travel through the years.',
      },
      {
        title: 'The surprise at the party',
        text: 'Slip it into the playlist, say nothing, and watch their face when they hear their own name.',
      },
      {
        title: 'Someone far away',
        text: 'Send a private link that opens on the morning of their birthday, wherever they wake up.',
      },
    ],
    note: null,
    closing: {
      title: 'What do you always tease them about?',
      text: 'Start there. If the day has crept up on you, rush delivery takes {{rush delivery}}.',
    },
  },
  {
    occasion: 'anniversary',
    heading: 'All those years, in one song',
    intro:
      'The first flat, the hard winter, the coffee they still bring you every morning. Say that you noticed all of it.',
    description:
      'A custom anniversary song about the life you have built together, written and recorded by a real artist. From {{lowest price}}.',
    summary: 'For one year together, or for fifty.',
    ideasTitle: 'Perfect For',
    ideas: [
      {
        title: 'The first anniversary',
        text: 'Tradition says paper. Add the framed lyrics print and you have kept to it, with a song besides.',
      },
      {
        title: 'Silver and golden years',
        text: 'A gift from the children and grandchildren, made of the stories that get told at every family table.',
      },
      {
        title: 'Renewing your vows',
        text: 'What you promised then and what you know now, set to the kind of music you fell in love to.',
      },
    ],
    note: null,
    closing: {
      title: 'Begin with an ordinary day',
      text: 'The small habits make the best verses. Tell us a few, and your song will be ready in {{delivery range}}.',
    },
  },
  {
    occasion: 'memorial',
    heading: 'A song to remember them by',
    intro:
      'Tell us who they were, in whatever words you have. An artist will take care of those words and return them to you as a song.',
    description:
      'A memorial song written with care from your memories, for a service, a day of remembrance, or to keep for yourself.',
    summary: 'A quiet way to keep someone close.',
    ideasTitle: 'A Gentle Tribute',
    ideas: [
      {
        title: 'For the service',
        text: 'A few minutes in which nobody has to speak, and everyone can recognise the person they knew.',
      },
      {
        title: 'For the days that return',
        text: 'A birthday, an anniversary, a place at the table. Something the family can listen to, together or apart.',
      },
      {
        title: 'For those too young to remember',
        text: 'Their sayings, their kitchen, the way they laughed, kept for the children who will ask one day.',
      },
    ],
    note: 'We know this may be hard to write. A few lines are enough, and you can stop and come back to them. Your story is seen only by the artist and the people who look after your order, and it is never published. If there is anything you would rather the song did not mention, tell us and it will be left out. You can write to us first at {{support address}}.',
    closing: {
      title: 'Whenever you are ready',
      text: 'There is no right time for this. Some people ask in the first week, and some after many years.',
    },
  },
]
