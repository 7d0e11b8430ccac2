import { useId, type ReactElement, type ReactNode } from 'react'

interface Props {
  title: string
  about: ReactNode
  children: ReactNode
}

export function Section({ title, about, children }: Props): ReactElement {
  const id = useId()
  return (
    <section
      aria-labelledby={id}
      className="grid grid-cols-1 gap-x-12 gap-y-5 border-t py-8 md:grid-cols-2"
    >
      <header>
        <h2 id={id} className="title-sm">
          {title}
        </h2>
        <p className="mt-1.5 text-[0.9375rem] text-muted">{about}</p>
      </header>
      <div>{children}</div>
    </section>
  )
}
