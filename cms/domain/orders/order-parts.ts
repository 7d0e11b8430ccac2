/** The panels that `/dashboard?order=…&part=…` can open at. */
export type OrderPart =
  'lyrics' | 'messages' | 'gift' | 'story' | 'memories' | 'payment' | 'parcel' | 'add'
