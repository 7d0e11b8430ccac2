import type { NewMail } from '../../platform/mail/queue-mail.ts'

export function proposalMail(id: string, name: string, isOnSite: boolean): NewMail {
  const heading = isOnSite
    ? `${name} proposes changes to their profile`
    : `${name} has sent their profile to be published`
  return {
    kind: 'profile-proposal',
    subject: heading,
    heading,
    paragraphs: [
      'It waits as a draft, with any new photo and samples. Read and listen, and publish it if you agree.',
    ],
    action: { label: 'Open the draft', path: `/cms/collections/artists/${id}` },
  }
}

export function liveMail(id: string, wasOnSite: boolean, leftOut: string[]): NewMail {
  const heading = wasOnSite ? 'Your changes are live' : 'Your profile is live'
  const titles = new Intl.ListFormat('en').format(leftOut.map((title) => `“${title}”`))
  return {
    kind: 'profile-live',
    subject: heading,
    heading,
    paragraphs: [
      'We have published your profile. The site can take a minute to show it.',
      ...(titles ? [`We left out ${titles} this time. You are welcome to send others.`] : []),
    ],
    action: { label: 'See your page', path: `/artists/${id}` },
  }
}

export function sentBackMail(note: string): NewMail {
  return {
    kind: 'profile-sent-back',
    subject: 'A note on your profile',
    heading: 'A note on your profile',
    paragraphs: [
      'Thank you for sending your profile. Before we publish it, we have a request:',
      note,
    ],
    action: { label: 'Open your profile', path: '/studio?view=profile' },
  }
}
