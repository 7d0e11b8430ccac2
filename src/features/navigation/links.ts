import type { Role } from '../../../cms/domain/accounts/roles.ts'

export interface NavLink {
  label: string
  href: string
  /** Who sees it; everyone when left out. */
  audience?: (Role | 'anonymous')[]
}

export const ACCOUNT_LINKS: NavLink[] = [
  { label: 'Login', href: '/auth', audience: ['anonymous'] },
  {
    label: 'My Songs',
    href: '/dashboard',
    audience: ['customer', 'artist', 'editor', 'support', 'admin'],
  },
  { label: 'Studio', href: '/studio', audience: ['artist'] },
  { label: 'Manage Orders', href: '/admin/orders', audience: ['support'] },
  { label: 'CMS', href: '/cms', audience: ['editor', 'support'] },
]

export const ADMIN_LINKS: NavLink[] = [
  { label: 'Manage Orders', href: '/admin/orders' },
  { label: 'Manage Samples', href: '/admin/samples' },
  { label: 'Security Dashboard', href: '/admin/security' },
  { label: 'CMS', href: '/cms' },
  { label: 'Upload Artist Photos', href: '/upload-artist-photos' },
  { label: 'Stripe Setup', href: '/stripe-setup' },
]
