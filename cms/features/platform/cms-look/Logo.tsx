import type { ServerProps } from 'payload'
import type { ReactNode } from 'react'

export function Icon(): ReactNode {
  return <img className="brand-mark" src="/favicon.svg" alt="" />
}

export async function Logo({ payload }: ServerProps): Promise<ReactNode> {
  const { name } = await payload.findGlobal({ slug: 'brand', depth: 0 })
  return (
    <a className="brand" href="/" title="Open the site">
      <Icon />
      {name}
    </a>
  )
}
