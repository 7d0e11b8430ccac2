import { DEMO_MAIL_DOMAIN } from '../../../domain/accounts/demo-accounts.ts'
import type { SITTERS } from '../portraits/sitters.ts'

export type ArtistKey = keyof typeof SITTERS

interface FictionalArtist {
  name: string
  bio: string
  genres: string[]
  languages?: string[]
  specialties: string[]
  unavailable?: true
}

export const ARTISTS: Record<ArtistKey, FictionalArtist> = {
  imani: {
    name: 'Imani Calloway',
    bio: 'Imani sang backing vocals for eleven years before she stepped up to the front microphone. She writes at an old electric piano in Atlanta and stacks every harmony herself. Tell her the small thing, such as how he warms the car for you, and it will probably become the chorus.',
    genres: ['rnb', 'pop', 'softrock'],
    specialties: ['First dances', 'Proposals', 'Layered harmonies'],
  },
  wade: {
    name: 'Wade Pellerin',
    bio: 'Wade fixed farm machinery by day and played dance halls by night for forty years. He has retired from one of the two. His songs are plain-spoken, a little funny, and apt to catch you in the last verse. He records on his porch in the Texas Hill Country when the wind allows.',
    genres: ['country', 'folk', 'acoustic'],
    specialties: ['Life stories', 'Songs for fathers', 'Golden anniversaries'],
  },
  marisol: {
    name: 'Marisol Quintero',
    bio: 'Marisol learned boleros from her grandfather and plays the cedar guitar that he left her. She writes in Spanish, in English or in both, so that everyone at the table gets a verse. She lives in San Antonio and has yet to attend a party without being asked to sing.',
    genres: ['latin', 'pop', 'acoustic'],
    languages: ['en', 'es'],
    specialties: ['Bilingual lyrics', 'Quinceañeras', 'Family celebrations'],
  },
  june: {
    name: 'June Hayashida',
    bio: 'June makes bright, wistful pop in a Portland spare room full of toy pianos. She was a children’s librarian first, and still reads every story twice before touching an instrument. Inside jokes are welcome: the stranger, the better.',
    genres: ['indie', 'pop'],
    specialties: ['Best friends', 'Inside jokes', 'Lullabies'],
  },
  desmond: {
    name: 'Desmond Ashby',
    bio: 'Desmond grew up over his aunt’s record shop in Port Antonio and now leads a seven-piece band in Miami. He writes easy, sunlit songs with a chorus that a whole room can sing the second time round. He plays the guitar, bass and organ parts himself.',
    genres: ['reggae', 'acoustic', 'rnb'],
    specialties: ['Sing-alongs', 'Retirements', 'Beach weddings'],
  },
  nora: {
    name: 'Nora Quillan',
    bio: 'Nora is a fiddler and ballad singer from the coast of Maine. She listens for the way a family really talks, and keeps those words in the song. Her arrangements are spare: a guitar, a fiddle, sometimes a wooden flute, and room to breathe.',
    genres: ['folk', 'acoustic', 'indie'],
    specialties: ['Walking down the aisle', 'Remembrance', 'Story ballads'],
  },
  theo: {
    name: 'Theo Marchand',
    bio: 'Theo teaches poetry at a Chicago high school and makes beats once the marking is done. He can fit a nickname, three home towns and a disputed basketball score into sixteen bars. His verses are warm, quick, and safe to play for a grandmother.',
    genres: ['hiphop', 'rnb'],
    specialties: ['Graduations', 'Affectionate roasts', 'Spoken word'],
  },
  ruth: {
    name: 'Ruth Abernathy',
    bio: 'Ruth has directed the same Memphis church choir for thirty-four years, and sat at the piano for more christenings, weddings and farewells than she can count. She takes her time with a story. If there was a favorite hymn or verse, she will find a place for it.',
    genres: ['christian', 'rnb', 'other'],
    specialties: ['Memorials', 'Blessings', 'Piano and voice'],
  },
  arjun: {
    name: 'Arjun Varadan',
    bio: 'Arjun spent a decade arranging brass and strings for other people’s records before he began to write his own. He loves the unhurried radio songs of the seventies, and will happily try a jazz waltz or a show tune. He works from a converted garage in New Jersey.',
    genres: ['softrock', 'rock', 'pop', 'other'],
    specialties: ['Anniversaries', 'Brass and strings', 'Unusual requests'],
  },
  frankie: {
    name: 'Frankie Solberg',
    bio: 'Frankie fronts a loud three-piece from Minneapolis and believes that everyone deserves an anthem. Expect real amplifiers, a chorus to shout in the car, and one unexpectedly tender line. She takes orders between tours.',
    genres: ['rock', 'indie'],
    specialties: ['Milestone birthdays', 'Anthems', 'Fresh starts'],
    unavailable: true,
  },
}

/** The profile that the demo's artist login works as. */
export const DEMO_ARTIST: ArtistKey = 'nora'

export const OTHER_ARTIST_LOGINS = (Object.keys(ARTISTS) as ArtistKey[])
  .filter((key) => key !== DEMO_ARTIST)
  .map((key) => ({ key, name: ARTISTS[key].name, email: `${key}@${DEMO_MAIL_DOMAIN}` }))
