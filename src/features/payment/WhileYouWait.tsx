import { ChevronRight, Heart, type LucideIcon, QrCode, Users } from 'lucide-react'
import type { ReactElement } from 'react'

interface Lead {
  Icon: LucideIcon
  name: string
  about: string
  href: string
}

function leads(orderId: string, isGift: boolean): Lead[] {
  const order = `/dashboard?order=${orderId}`
  return [
    {
      Icon: QrCode,
      name: isGift ? 'Print a card to give' : 'Print a card',
      about: isGift
        ? 'Something to hand over today. Its code plays the song once that is ready.'
        : 'To keep or to pass on. Its code leads to the song once that is ready.',
      href: `/gift-card?order=${orderId}`,
    },
    {
      Icon: Users,
      name: 'Invite family and friends',
      about: 'They each add a memory, and you choose which ones the artist reads.',
      href: `${order}&part=memories`,
    },
    {
      Icon: Heart,
      name: isGift ? 'Make the gift page' : 'Prepare the song’s page',
      about: isGift
        ? 'Add photos and a few words, and choose the moment when it opens.'
        : 'A private place for the song, with photos and a few words of yours.',
      href: `${order}&part=gift`,
    },
  ]
}

interface Props {
  orderId: string
  /** False for a memorial, and where the page cannot know that it is none. */
  isGift: boolean
}

/** What a buyer can do before the song is there. */
export function WhileYouWait({ orderId, isGift }: Props): ReactElement {
  return (
    <section aria-labelledby="while-you-wait" className="mt-12 md:mt-16">
      <h2 id="while-you-wait" className="title-md">
        {isGift ? 'While you wait' : 'Whenever you are ready'}
      </h2>
      <p className="mt-1 text-muted">None of this is needed, and it is all in your order too.</p>
      <ul className="mt-5 grid gap-3 md:grid-cols-3 md:gap-5">
        {leads(orderId, isGift).map(({ Icon, name, about, href }) => (
          <li key={href} className="card relative flex items-start gap-4 p-5 hover:border-edge">
            <span className="tinted grid size-11 shrink-0 place-items-center rounded-full">
              <Icon size={20} strokeWidth={1.6} />
            </span>
            <div className="min-w-0 grow">
              <a href={href} className="font-display text-lg after:absolute after:inset-0">
                {name}
              </a>
              <p className="mt-1 text-[0.9375rem] text-muted">{about}</p>
            </div>
            <ChevronRight size={18} className="mt-1 shrink-0 text-accent" />
          </li>
        ))}
      </ul>
    </section>
  )
}
