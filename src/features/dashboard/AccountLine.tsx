import type { ReactElement } from 'react'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { logOut } from '../../client/log-out.ts'
import type { SessionUser } from '../../client/session.ts'

export function AccountLine({ user }: { user: SessionUser }): ReactElement {
  const name = ownName(user)
  return (
    <div className="mt-2 flex flex-wrap items-center gap-x-5 text-[0.9375rem] sm:-mb-1">
      <p className="min-w-0 wrap-anywhere text-muted max-sm:w-full">
        {name ? 'Welcome, ' : 'Logged in as '}
        <bdi>{name ?? readableAddress(user.email)}</bdi>
      </p>
      {!name && (
        <a href="/account" className="link inline-flex min-h-11 items-center">
          Add your name
        </a>
      )}
      <a href="/account" className="link inline-flex min-h-11 items-center">
        Account settings
      </a>
      <button type="button" className="link min-h-11" onClick={() => void logOut()}>
        Logout
      </button>
    </div>
  )
}
