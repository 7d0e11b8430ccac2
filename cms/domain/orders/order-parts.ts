/** The panels that `/dashboard?order=…&part=…` can open at. */
export type OrderPart = 'messages' | 'gift' | 'story' | 'memories' | 'payment'
