export const STARTER_FAQS: [question: string, answer: string][] = [
  [
    'Can I ask for revisions?',
    `Yes. {{revisions of each package}}.

Open the order in your dashboard and tell your artist what to change, such as a name said wrongly or a line that is not quite true. You can ask until {{revision window}} after the song first arrives, or until the date you need it by if that is later. The version you have stays yours to play while you wait.`,
  ],
  [
    'Which genres can I choose?',
    `{{genres}}. If you have something else in mind, choose Other and describe the sound in your story. Naming a singer or a record that they love is often the clearest way. The [sample library](/samples) can be filtered by genre if you would like to listen first.`,
  ],
  [
    'What rights do I have to my song?',
    `Your song comes with {{rights}}. {{rights explained}}

The rights shown when you pay are saved with your order and do not change afterwards.`,
  ],
  [
    'Can I choose my artist?',
    `Yes. Listen to [our artists](/artists) and choose anyone who is available, or skip that step and we will match you with someone who suits your genre.

If the artist you chose cannot take your song, we tell you who will. If you would rather not go ahead with them, you have 24 hours to cancel for a full refund.`,
  ],
  [
    'What format does my song come in?',
    `An MP3 that plays on any phone, computer or venue sound system. Studio masters are converted at 320 kbps, and you can download the original file as well. You can also stream the song from your dashboard, or send a private gift link that needs no account to open.`,
  ],
  [
    'How much does a song cost?',
    `{{price of each package}}. You pay once, and there is no subscription.

You can add rush delivery for {{rush price}}, an extra verse for {{extra verse price}}, an instrumental version for {{instrumental price}} or a framed lyrics print for {{lyrics print price}}. [Compare the packages](/#pricing).`,
  ],
  [
    'How long does it take?',
    `{{delivery of each package}}. With rush delivery, any package takes {{rush delivery}}. We count calendar days from when you pay, weekends included.

A CD or a framed print takes {{shipping time}} more. You see your delivery date before you pay. If the song is for a fixed day, leave a little room for a revision.`,
  ],
  [
    'What do I need to provide?',
    `The occasion, a genre, the name of the person it is for and a few sentences about them. It does not need to rhyme or be well written.

Small, true details make the best lines: the street where you met, what they always say, the meal that went wrong. If a name is easy to mispronounce, spell it the way it sounds.`,
  ],
  [
    'Who writes the lyrics?',
    `Your artist does, from the story you tell. If there is a phrase, a vow or a family saying that must be in the song word for word, put it under key moments and say so. We cannot use words or melodies from someone else’s song.`,
  ],
  [
    'Which occasions do you write songs for?',
    `We write for [weddings](/wedding-songs), [birthdays](/birthday-songs), [anniversaries](/anniversary-songs), [memorials](/memorial-songs) and graduations. For anything else, such as a proposal, a new baby, a retirement or a thank-you, choose Other and name it yourself.`,
  ],
]
