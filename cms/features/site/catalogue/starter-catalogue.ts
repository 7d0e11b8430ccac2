import type { PayloadRequest } from 'payload'

export async function addStarterCatalogue(req: PayloadRequest): Promise<void> {
  const features = ['Genre and style of your choice', 'Professional recording']
  for (const data of [
    {
      key: 'basic',
      name: 'Basic Song',
      description: 'One story, told well.',
      price: 2499,
      songMinutes: { min: 2, max: 3 },
      deliveryDays: { min: 5, max: 7 },
      revisions: 1,
    },
    {
      key: 'premium',
      name: 'Premium Song',
      description: 'Room for the whole story, reworked until it is right.',
      price: 4999,
      featured: true,
      songMinutes: { min: 3, max: 4 },
      deliveryDays: { min: 3, max: 5 },
    },
    {
      key: 'deluxe',
      name: 'Deluxe Package',
      description: 'Our longest song, soonest, with a CD to keep.',
      price: 12900,
      songMinutes: { min: 4, max: 5 },
      deliveryDays: { min: 2, max: 3 },
      includesCd: true,
      prioritySupport: true,
    },
  ]) {
    await req.payload.create({ collection: 'packages', data: { ...data, features }, req })
  }
  for (const data of [
    {
      key: 'rush',
      kind: 'rush' as const,
      name: 'Rush Delivery',
      description: 'For a date that is almost here.',
      price: 2500,
      deliveryHours: { min: 24, max: 48 },
    },
    {
      key: 'extra-verse',
      kind: 'extra-verse' as const,
      name: 'Extra Verse',
      description: 'Room for one more memory.',
      price: 1500,
    },
    {
      key: 'instrumental',
      kind: 'instrumental' as const,
      name: 'Instrumental Version',
      description: 'The music alone, for a slideshow or to sing yourself.',
      price: 1000,
    },
    {
      key: 'lyrics-print',
      kind: 'print' as const,
      name: 'Framed Lyrics Print',
      description: 'The words, printed, framed and sent to your door.',
      price: 2500,
    },
  ]) {
    await req.payload.create({ collection: 'add-ons', data, req })
  }
}
