export const JOIN = {
  heading: 'Make songs with us',
  intro:
    'People bring {{brand name}} the stories that matter most to them. If you write and record your own music, we would love to hear it.',
  points: [
    {
      title: 'Real stories, real listeners',
      text: 'Every order is one person’s story, for someone they love. You read it before you say yes, and you can always say no.',
    },
    {
      title: 'At your own pace',
      text: 'You say how many songs you can make in a week and when you are away. We promise dates to match.',
    },
    {
      title: 'The fee comes with the offer',
      text: 'You see what a song pays before you accept it. We look after the customers, the payments and the post.',
    },
  ],
  open: true,
  closedNote:
    'We have all the artists we can keep busy for now. Please look in again: we would still love to hear you.',
  description:
    'Write and record custom songs for {{brand name}}. Tell us about your music and send up to three recordings.',
}
