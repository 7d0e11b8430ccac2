import type { PayloadRequest } from 'payload'
import type { User } from '../../payload-types.ts'

const MESSAGE =
  'We would like to play the song at the party, through the hall’s speakers. Is the MP3 good enough for that? (This message is fictional, like the rest of the demo.)'

/** One that waits, so that a newcomer has something to answer. */
export async function addContactMessage(
  req: PayloadRequest,
  { id, fullName, email }: User,
): Promise<void> {
  await req.payload.create({
    collection: 'contact-messages',
    data: {
      fullName,
      email,
      phone: '555 0100',
      subject: 'general_request',
      message: MESSAGE,
      sender: id,
    },
    req,
  })
}

export async function removeContactMessage(req: PayloadRequest): Promise<void> {
  await req.payload.delete({
    collection: 'contact-messages',
    where: { message: { equals: MESSAGE } },
    depth: 0,
    req,
  })
}
