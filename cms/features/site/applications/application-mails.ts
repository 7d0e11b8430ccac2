import { KEPT_DAYS } from '../../../domain/artists/application.ts'
import type { NewMail } from '../../platform/mail/queue-mail.ts'

/** Anyone can type any address, so this repeats none of their words: it would carry spam. */
export function receivedMail(shop: string, recordings: number): NewMail {
  return {
    kind: 'application-received',
    subject: 'We have your application',
    heading: 'Thank you for applying',
    paragraphs: [
      `Thank you for offering to make songs with ${shop}.`,
      'A person reads every application, and we will write to this address with our answer.',
    ],
    rows: [{ label: 'Recordings', value: String(recordings || 'None') }],
    action: { label: 'Hear what we make', path: '/samples' },
    footnote: 'If you did not apply, you can ignore this mail.',
    wording: { mail: 'application-received', values: {} },
  }
}

export const APPROVED = 'Thank you for your application. Our answer is yes.'

export function declinedMail(
  shop: string,
  { name, note, recordings }: { name: string; note?: string | null; recordings: number },
): NewMail {
  const what = recordings === 1 ? 'recording' : 'recordings'
  const goes = recordings > 0 ? `your ${what} in ${KEPT_DAYS.recordings} days, and ` : ''
  return {
    kind: 'application-declined',
    subject: `Your application to ${shop}`,
    heading: 'Thank you for sharing your music',
    paragraphs: [
      'We know what it takes to put your work in front of strangers, and we are glad that you thought of us. We cannot offer you a place this time. That says more about what our customers ask for just now than about your music, and you are welcome to apply again.',
    ],
    quote: note || undefined,
    footnote: `We will delete ${goes}your application in ${KEPT_DAYS.application} days.`,
    wording: { mail: 'application-declined', values: { 'applicant name': name } },
  }
}

/** It names nobody, so there is nothing in it to erase with the application. */
export function appliedAlert(id: string): NewMail {
  return {
    kind: 'application-alert',
    subject: 'An artist has applied',
    heading: 'An artist has applied',
    paragraphs: ['Read their application and listen, then approve or decline it.'],
    action: { label: 'Open the application', path: `/cms/collections/artist-applications/${id}` },
  }
}

/** For someone who has a password already, and so needs no link to choose one. */
export function studioOpenedMail(shop: string, news: string[]): NewMail {
  return {
    kind: 'studio-opened',
    subject: 'You are invited to make songs with us',
    heading: 'Your studio is ready',
    paragraphs: [
      ...news,
      `We would love you to make songs with ${shop}. Your account now has a studio, and any songs that you have ordered stay where they are.`,
      'Log in as usual to finish your profile and read the artist terms. Offers come once you have accepted them and we have published your profile.',
    ],
    action: { label: 'Open my studio', path: '/studio' },
    footnote: 'If you were not expecting this, you can ignore it. Your profile is not public.',
  }
}
