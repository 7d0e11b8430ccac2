import type { ArtistKey } from './artists.ts'

export type FictionalReview = [
  artist: ArtistKey,
  occasion: string,
  rating: number,
  customerName: string,
  comment: string,
]

/** Newest first. One is below the public minimum, and Arjun has none, so he shows as new. */
// prettier-ignore
export const APPROVED_REVIEWS: FictionalReview[] = [
  ['nora', 'wedding', 5, 'Hannah R.', 'I wrote three rambling paragraphs at midnight and Nora found the one line that mattered. My husband had no idea until our first dance began. He forgot every step we had practiced.'],
  ['wade', 'birthday', 5, 'Carla M.', 'Dad is eighty and does not do feelings. He listened once, went out to look at the truck for a while, then came back in and asked how to play it again.'],
  ['ruth', 'memorial', 5, 'Denise W.', 'Ruth asked what my mother used to hum while she cooked, and worked it into the last verse. We played it at the service. It was like having her in the next room.'],
  ['imani', 'anniversary', 5, 'Marcus T.', 'Ten years, and I have never managed to surprise her until now. The harmonies on the last chorus are unreal.'],
  ['theo', 'graduation', 5, 'Keisha B.', 'He rhymed “organic chemistry” and made it sound easy. My brother has played it so often that our grandmother knows the second verse.'],
  ['marisol', 'birthday', 5, 'Lucía G.', 'One verse in Spanish for Abuela, one in English for the little ones, and everybody on the chorus. ¡Gracias, Marisol!'],
  ['june', 'other', 5, 'Priya N.', 'A song for my best friend, who was moving to Oslo. June kept the joke about the haunted toaster and somehow it is the part that makes us cry.'],
  ['desmond', 'wedding', 5, 'Owen and Luis', 'Ninety people were singing along to a song that they had heard for the first time two minutes earlier.'],
  ['frankie', 'birthday', 5, 'Steph K.', 'I asked for something my wife could shout in the car on her fiftieth. The neighbors now know it too.'],
  ['nora', 'memorial', 5, 'Thomas E.', 'I put off ordering for a year because I did not know what to write. Nora was patient with me. It is a quiet song, as he was.'],
  ['imani', 'wedding', 5, 'Adaeze O.', 'We asked to slow it down a little for the dance, and the new version came the next day. Several guests asked which album it was from.'],
  ['wade', 'anniversary', 5, 'The Lindqvist kids', 'Fifty years of marriage in three minutes, including the flooded basement. Mom laughed, then Dad needed the napkin.'],
  ['june', 'birthday', 4, 'Ben A.', 'Sweet and clever. My daughter’s name was stressed on the wrong syllable at first, but the revision put it right. She is four and thinks she is famous.'],
  ['theo', 'birthday', 5, 'Jordan P.', 'A roast with a heart. He was merciless about the fantasy football and lovely about everything else.'],
  ['ruth', 'wedding', 5, 'Naomi C.', 'My father walked me down the aisle to this. Only piano and that voice. It needed nothing more.'],
  ['marisol', 'anniversary', 5, 'Rafael D.', 'A real bolero, like the ones my parents courted to. They danced in the kitchen with the dinner going cold.'],
  ['desmond', 'other', 5, 'Ward 4 night shift', 'We all chipped in for our head nurse’s retirement. It is her ringtone now.'],
  ['frankie', 'graduation', 4, 'Mike H.', 'Heavier than I had pictured, and I would have liked the words a bit clearer in the mix. My son, whose song it is, says that I am wrong.'],
  ['imani', 'other', 5, 'Daniel S.', 'She said yes before the bridge.'],
  ['ruth', 'memorial', 5, 'Alan F.', 'There were things I had not been able to say at the funeral. They are said now. Thank you for taking such care.'],
  ['nora', 'anniversary', 5, 'Mei L.', 'Our first anniversary is paper, so I gave him the lyrics and then pressed play. The fiddle comes in just where we move to the coast.'],
  ['june', 'graduation', 5, 'Fatima Z.', 'Seven years of a doctorate on moss, and now there is a pop song about it. The whole lab was in tears.'],
  ['wade', 'memorial', 4, 'Joanne V.', 'A little more cheerful than I expected, and I needed a few listens. But my brother was cheerful. I am glad to have it.'],
  ['marisol', 'wedding', 4, 'Claire J.', 'Beautiful guitar and a warm voice. I wish I had chosen the longer song, because we had more story than verses.'],
  ['theo', 'graduation', 5, 'Mr. Okonkwo', 'Ordered for my whole senior class. He fitted in all twenty-two names, and said every one of them right.'],
  ['desmond', 'birthday', 3, 'Greg W.', 'A good tune and on time. The lyrics were more general than I had hoped, though I admit I did not give him much to go on.'],
  ['imani', 'anniversary', 5, 'Yvonne and Pat', 'Twenty-five years together and we never had a song of our own. We do now.'],
  ['frankie', 'anniversary', 2, 'Colin B.', 'Well played, but too loud for the dinner I had planned. I should have listened to her sample first.'],
]

// prettier-ignore
export const WAITING_REVIEWS: FictionalReview[] = [
  ['marisol', 'graduation', 5, 'Elena P.', 'We played it in the parking lot after the ceremony, and two other families came over to dance.'],
  ['nora', 'birthday', 4, 'Will D.', 'Gentle and very like my sister. It arrived on the last promised day, which made me nervous, but it was worth the wait.'],
  ['ruth', 'memorial', 5, 'Samuel I.', 'We listen to it on Sundays. It helps.'],
]
