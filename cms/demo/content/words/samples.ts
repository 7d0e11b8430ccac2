import type { ArtistKey } from './artists.ts'

export interface FictionalSample {
  title: string
  artist: ArtistKey
  occasion: string
  genre: string
  mood: string
  story: string
}

/** In the order in which the library shows them. */
export const SAMPLES: FictionalSample[] = [
  {
    title: 'The Long Way Home',
    artist: 'nora',
    occasion: 'wedding',
    genre: 'acoustic',
    mood: 'romantic',
    story:
      'For a whole winter Sam walked Ellie home from the library, and never mentioned that he lived in the opposite direction. She found out from his mother, four years later. This was their first dance.',
  },
  {
    title: 'Sixty Candles, One Breath',
    artist: 'marisol',
    occasion: 'birthday',
    genre: 'latin',
    mood: 'celebratory',
    story:
      'Rosa has fed the whole street every Sunday since 1994. For her sixtieth, her three children asked for a song that would get her out of the kitchen and onto the dance floor. It took eight bars.',
  },
  {
    title: 'Two Cups on the Counter',
    artist: 'imani',
    occasion: 'anniversary',
    genre: 'rnb',
    mood: 'romantic',
    story:
      'Marcus works nights and Dee works days. For ten years, whoever leaves has set out a cup for whoever is coming home. Dee wanted a song about the twenty minutes a day when both cups are full.',
  },
  {
    title: 'Her Garden in June',
    artist: 'ruth',
    occasion: 'memorial',
    genre: 'christian',
    mood: 'emotional',
    story:
      'Margaret planted bulbs in her last autumn and told no one where. All through the spring her family kept finding them. They asked for something simple, for piano, to play in the garden.',
  },
  {
    title: 'First of Us',
    artist: 'theo',
    occasion: 'graduation',
    genre: 'hiphop',
    mood: 'celebratory',
    story:
      'Andre took two buses to class for five years and studied behind the counter of a gas station. He is the first in his family with a degree. His big sister wanted every one of those bus rides on the record.',
  },
  {
    title: 'Porch Light',
    artist: 'wade',
    occasion: 'thank-you',
    genre: 'country',
    mood: 'sentimental',
    story:
      'Ray married their mother when the girls were six and nine, and never asked to be called anything but Ray. He taught them both to drive and waited up every time. Thirty years on, they wanted to call him Dad.',
  },
  {
    title: 'You Had the Window Seat',
    artist: 'june',
    occasion: 'love',
    genre: 'indie',
    mood: 'happy',
    story:
      'A delayed train, one phone charger between two strangers, and a crossword that neither could finish. Noor ordered this for Alex for no occasion at all. Fourteen across is still blank.',
  },
  {
    title: 'Everybody Up',
    artist: 'imani',
    occasion: 'wedding',
    genre: 'pop',
    mood: 'upbeat',
    story:
      'Priya and Tom had two families, three languages and one dance floor. Their friends secretly ordered a song with a line for every table, so that nobody had an excuse to stay seated.',
  },
  {
    title: 'Still Loud at Forty',
    artist: 'frankie',
    occasion: 'birthday',
    genre: 'rock',
    mood: 'upbeat',
    story:
      'Danny’s high-school band played exactly one show. He is now a dentist with twins and a very quiet car. His old drummer thought it was time he had a hit.',
  },
  {
    title: 'Same Old Station Wagon',
    artist: 'arjun',
    occasion: 'anniversary',
    genre: 'softrock',
    mood: 'sentimental',
    story:
      'It took Helen and Joe on their honeymoon, brought three babies home and moved each of them to college. For their thirty-fifth anniversary, Joe had it running again, with this in the tape deck.',
  },
  {
    title: 'Low Tide',
    artist: 'nora',
    occasion: 'memorial',
    genre: 'folk',
    mood: 'sentimental',
    story:
      'Every morning Walter walked the same mile of shore and came back with something in his pocket for a grandchild. They still have the jar. This slow waltz keeps the pace he walked at.',
  },
  {
    title: 'No Alarm on Monday',
    artist: 'desmond',
    occasion: 'other',
    genre: 'reggae',
    mood: 'happy',
    story:
      'Gloria drove the number 12 school bus for twenty-eight years and knew every child’s stop by heart. On her last day, the depot played this over the radio to every bus in the county.',
  },
]
